# The manual pages are the programs' own help, so that the two cannot differ.
find_program(FRAMELANE_HELP2MAN help2man)
function(install_program name component summary)
    # GCC 16's C++ runtime is newer than that of the systems that the packages are for, so each program has its own.
    # Qt and the driver load the system's, and must not find this copy in its place.
    if(NOT FRAMELANE_SANITIZERS)
        target_link_options(${name} PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
    endif()
    install(TARGETS ${name} COMPONENT ${component})
    install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name} RENAME copyright COMPONENT ${component})
    if(FRAMELANE_HELP2MAN AND NOT CMAKE_CROSSCOMPILING AND NOT FRAMELANE_SANITIZERS)
        add_custom_command(OUTPUT ${name}.1 DEPENDS ${name} VERBATIM
            COMMAND ${CMAKE_COMMAND} -E chdir bin ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen PATH=.:/usr/bin
                    ${FRAMELANE_HELP2MAN} --no-info --name ${summary} --version-string ${PROJECT_VERSION} ${ARGN}
                    -o ../${name}.1 ${name})
        add_custom_target(${name}-manual ALL DEPENDS ${name}.1)
        install(FILES ${PROJECT_BINARY_DIR}/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
    endif()
endfunction()

set(data ${CMAKE_INSTALL_DATADIR})
install_program(framelane-cli cli "replay and profile OpenGL traces" --help-option=--help-all)
install(DIRECTORY docs/ DESTINATION ${data}/doc/framelane-cli COMPONENT cli)
if(FRAMELANE_WINDOW)
    install_program(framelane window "timeline profiler for OpenGL traces")
    install(FILES resources/demo.framelane resources/demo.trace DESTINATION ${data}/framelane COMPONENT window)
    install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/framelane COMPONENT window)
    install(DIRECTORY docs DESTINATION ${data}/doc/framelane COMPONENT window)
    install(FILES resources/framelane.desktop DESTINATION ${data}/applications COMPONENT window)
    install(FILES resources/framelane.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT window)
    install(FILES resources/framelane.mime.xml DESTINATION ${data}/mime/packages RENAME framelane.xml COMPONENT window)
    install(FILES resources/framelane.metainfo.xml DESTINATION ${data}/metainfo
            RENAME org.framelane.Framelane.metainfo.xml COMPONENT window)
endif()
