# What `cmake --install` installs, and the .deb and .tar.gz that `cpack` makes of it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nnlab)
install(TARGETS nnlab EXPORT nnlab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/nnlab/nnlab.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nnlab)
install(EXPORT nnlab NAMESPACE nnlab:: FILE nnlab-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(nnlab-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/nnlab-config.cmake ${PROJECT_BINARY_DIR}/nnlab-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(NOT NNLAB_PROGRAM)
  return()
endif()
install(TARGETS nnlab_cli)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR nnlab)
set(CPACK_PACKAGE_CONTACT "The nnlab project")
set(CPACK_PACKAGE_DESCRIPTION
    "Build a network, watch it learn, measure it and find out why it fails,\nin a browser or on the command line.")
set(CPACK_PACKAGE_FILE_NAME nnlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)  # To link with the library.
include(CPack)
