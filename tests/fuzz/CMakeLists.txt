add_executable(fuzz_reader fuzz_reader.cpp)
target_link_libraries(fuzz_reader PRIVATE framelane_retrace snappy)
if(FRAMELANE_SANITIZERS MATCHES fuzzer)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
else()
    # Only so that clang-tidy knows how to compile it.
    set_target_properties(fuzz_reader PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
