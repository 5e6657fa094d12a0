# Builds the examples with CMake. Set CMAKE_PREFIX_PATH to the installation.
cmake_minimum_required(VERSION 3.16)
project(examples C CXX)

find_package(unified-runtime 0.12 REQUIRED)

add_executable(saxpy saxpy.c)
target_link_libraries(saxpy PRIVATE unified-runtime::ur_loader)

add_executable(events events.cpp)
target_link_libraries(events PRIVATE unified-runtime::ur_loader)
target_compile_features(events PRIVATE cxx_std_17)
