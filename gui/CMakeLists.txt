file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)

# Lists the English messages of core and retrace, so that the window can translate them. The command line, its planted
# scenes and the capture library are left out, since the window never shows their text. So are findings and advice,
# which lupdate reads directly.
set(messages ${PROJECT_BINARY_DIR}/generated/engine_messages.h)
file(GLOB speakers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*/*.cpp ${PROJECT_SOURCE_DIR}/core/*/*.h
    ${PROJECT_SOURCE_DIR}/retrace/*/*.cpp ${PROJECT_SOURCE_DIR}/retrace/*/*.h)
list(FILTER speakers EXCLUDE REGEX "/retrace/(cli|capture)/|/(finding_text|advice|planted_scenes)\\.cpp$")
add_custom_command(OUTPUT ${messages} DEPENDS common/engine_messages.py ${speakers} VERBATIM
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/common/engine_messages.py ${messages} ${speakers}
    COMMENT "Listing the engine's messages")
set_property(SOURCE ${messages} PROPERTY SKIP_AUTOGEN ON)

add_library(framelane_gui STATIC ${sources} ${messages})
compile_folders_as_units(framelane_gui)
set_target_properties(framelane_gui PROPERTIES AUTOMOC ON)
target_compile_definitions(framelane_gui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(framelane_gui PUBLIC framelane_core Qt6::Widgets Qt6::Charts Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(framelane_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/framelane.svg ${icons})

add_executable(framelane main.cpp)
target_link_libraries(framelane PRIVATE framelane_gui)
add_dependencies(framelane framelane-cli)

# The demo is copied so that its path relative to the executable is the same in a build and in an installation.
foreach(name IN ITEMS demo.framelane demo.trace)
    configure_file(${PROJECT_SOURCE_DIR}/resources/${name} ${PROJECT_BINARY_DIR}/share/framelane/${name} COPYONLY)
endforeach()

# So is the manual, through links.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/framelane)
foreach(name IN ITEMS README.md CHANGELOG.md docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/share/doc/framelane/${name} SYMBOLIC)
endforeach()

# qt_add_translations also creates the target update_translations, which adds new strings to these files.
file(GLOB translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translations(framelane TS_FILES ${translations} RESOURCE_PREFIX /i18n
    SOURCES ${sources} ${messages} main.cpp ${PROJECT_SOURCE_DIR}/core/analysis/finding_text.cpp
        ${PROJECT_SOURCE_DIR}/core/analysis/advice.cpp
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} LUPDATE_OPTIONS -locations none -no-obsolete)
