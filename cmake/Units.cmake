# Most of a source's compile time goes into the standard library's headers and Qt's, so compiling each folder as one
# unit is several times as fast. Private names must therefore differ within a folder.
option(FRAMELANE_FOLDER_UNITS "Compile the sources of each folder as one unit" ON)

function(compile_folders_as_units target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FRAMELANE_FOLDER_UNITS} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
        if(NOT is_generated)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME name)
            set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${name})
        endif()
    endforeach()
endfunction()
