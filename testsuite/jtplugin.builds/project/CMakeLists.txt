# The sample project, for CMake.
cmake_minimum_required(VERSION 4.4)
project(words C)
add_executable(words words.c)
target_compile_options(words PRIVATE -flto)
