# A C and C++ project with LTO that uses the package in each way.
cmake_minimum_required(VERSION 4.4)
project(sample C CXX)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
find_package(jtplugin REQUIRED)

foreach(target enabled linked stock effort_stock)
    add_executable(${target} main.cc)
endforeach()
jtplugin_enable(enabled EFFORT high ARGUMENTS growth=50 loops=strict)
target_link_libraries(linked PRIVATE jtplugin::jtplugin)
jtplugin_enable(effort_stock EFFORT stock)

# Only the library names the plugin. It holds main().
add_library(words STATIC words.c)
jtplugin_enable(words FUNCTIONS functions.txt)
file(TOUCH ${CMAKE_BINARY_DIR}/empty.cc)
add_executable(with_library ${CMAKE_BINARY_DIR}/empty.cc)
target_link_libraries(with_library PRIVATE words)
target_link_options(with_library PRIVATE -fopt-info)
