# Cross-builds for arm64 Linux, against Debian's multiarch packages. CXX can name the cross-compiler.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
if(NOT DEFINED ENV{CXX})
    set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
endif()
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/aarch64-linux-gnu/pkgconfig:/usr/share/pkgconfig)
