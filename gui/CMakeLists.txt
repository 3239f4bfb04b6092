find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(framelane_gui STATIC ${sources})
set_target_properties(framelane_gui PROPERTIES AUTOMOC ON)
target_compile_definitions(framelane_gui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(framelane_gui PUBLIC framelane_core Qt6::Widgets Qt6::Charts Qt6::Svg)
qt_add_resources(framelane_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/framelane.svg)

add_executable(framelane main.cpp)
target_link_libraries(framelane PRIVATE framelane_gui)
add_dependencies(framelane framelane-cli)

# The demo is copied so that its path relative to the executable is the same in a build and in an installation.
foreach(name IN ITEMS demo.framelane demo.trace)
    configure_file(${PROJECT_SOURCE_DIR}/resources/${name} ${PROJECT_BINARY_DIR}/share/framelane/${name} COPYONLY)
endforeach()

# qt_add_translations also creates the target update_translations, which adds new strings to these files.
file(GLOB translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translations(framelane TS_FILES ${translations} RESOURCE_PREFIX /i18n
    SOURCES ${sources} main.cpp ${PROJECT_SOURCE_DIR}/core/analysis/finding_text.cpp
        ${PROJECT_SOURCE_DIR}/core/analysis/advice.cpp
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} LUPDATE_OPTIONS -locations none -no-obsolete)
