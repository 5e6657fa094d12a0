if(NOT TARGET unified-runtime::ur_loader)
  get_filename_component(_ur_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

  add_library(unified-runtime::ur_headers INTERFACE IMPORTED)
  set_target_properties(unified-runtime::ur_headers PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_ur_prefix}/include")

  add_library(unified-runtime::ur_loader SHARED IMPORTED)
  set_target_properties(unified-runtime::ur_loader PROPERTIES
    IMPORTED_LOCATION "${_ur_prefix}/lib/libur_loader.so.0"
    IMPORTED_SONAME libur_loader.so.0
    INTERFACE_LINK_LIBRARIES unified-runtime::ur_headers)

  unset(_ur_prefix)
endif()
