# The CMake package of jtplugin. docs/builds.md has examples.
#
#   jtplugin_enable(<target> [EFFORT <level>] [FUNCTIONS <file>] [ARGUMENTS <key>[=<value>]...])
#   jtplugin::jtplugin    an interface target that loads the plugin with its default arguments
#   jtplugin_PLUGIN       the path of jtplugin.so

if(CMAKE_VERSION VERSION_LESS 4.4)
    set(jtplugin_FOUND FALSE)
    set(jtplugin_NOT_FOUND_MESSAGE "jtplugin needs CMake 4.4, but this is CMake ${CMAKE_VERSION}.")
    return()
endif()
cmake_policy(VERSION 4.4)

# In the cache, because the functions below may be called from any directory of the project.
cmake_path(SET jtplugin_PLUGIN NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../jtplugin/jtplugin.so")
set(jtplugin_PLUGIN "${jtplugin_PLUGIN}" CACHE INTERNAL "The path of jtplugin.so")

# Sets ERROR_VARIABLE to the reason why a compiler of the project cannot load the plugin with the
# flags in ARGN, or to an empty string.
function(_jtplugin_check_compilers error_variable)
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    list(FILTER languages INCLUDE REGEX "^(C|CXX|Fortran)$")
    set(${error_variable} "")
    if(NOT languages)
        set(${error_variable} "jtplugin needs a project() that enables C, CXX or Fortran.")
    endif()
    foreach(language IN LISTS languages)
        set(compiler "${CMAKE_${language}_COMPILER}")
        set(id "${CMAKE_${language}_COMPILER_ID}")
        set(description "the ${language} compiler ${compiler}")
        string(APPEND description " (${id} ${CMAKE_${language}_COMPILER_VERSION})")
        if(NOT id STREQUAL "GNU" OR NOT CMAKE_${language}_COMPILER_VERSION MATCHES "^16\\.")
            string(CONCAT ${error_variable} "jtplugin needs GCC 16, and cannot be loaded by "
                "${description}. Set CMAKE_${language}_COMPILER in a new build directory.")
            break()
        endif()
        set(source_language c)
        if(language STREQUAL "CXX")
            set(source_language c++)
        elseif(language STREQUAL "Fortran")
            set(source_language f95)
        endif()
        separate_arguments(compiler_arguments UNIX_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
        execute_process(
            COMMAND "${compiler}" ${compiler_arguments} "-fplugin=${jtplugin_PLUGIN}" ${ARGN}
                    -fsyntax-only -x ${source_language} /dev/null
            RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE diagnostics)
        if(NOT status EQUAL 0)
            set(${error_variable} "jtplugin cannot be loaded by ${description}:\n${diagnostics}")
            break()
        endif()
    endforeach()
    return(PROPAGATE ${error_variable})
endfunction()

# Sets OUTPUT_VARIABLE to a copy of FILE whose path contains its hash. A change to FILE then changes
# the command lines, so that the build tool and ccache compile again.
function(_jtplugin_copy_by_hash output_variable file)
    file(SHA1 "${file}" hash)
    cmake_path(GET file FILENAME name)
    set(${output_variable} "${CMAKE_BINARY_DIR}/CMakeFiles/jtplugin/${hash}/${name}")
    configure_file("${file}" "${${output_variable}}" COPYONLY)
    return(PROPAGATE ${output_variable})
endfunction()

function(jtplugin_enable target)
    cmake_parse_arguments(PARSE_ARGV 1 option "" "EFFORT;FUNCTIONS" "ARGUMENTS")
    if(option_UNPARSED_ARGUMENTS OR option_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "jtplugin_enable: unexpected or incomplete argument "
            "'${option_UNPARSED_ARGUMENTS}${option_KEYWORDS_MISSING_VALUES}'; expected one target, "
            "then EFFORT <level>, FUNCTIONS <file> or ARGUMENTS <key>[=<value>]...")
    endif()
    if(NOT TARGET "${target}")
        message(FATAL_ERROR "jtplugin_enable: '${target}' is not a target")
    endif()

    set(arguments ${option_ARGUMENTS})
    if(DEFINED option_EFFORT)
        list(APPEND arguments "effort=${option_EFFORT}")
    endif()
    if(DEFINED option_FUNCTIONS)
        cmake_path(ABSOLUTE_PATH option_FUNCTIONS)
        list(APPEND arguments "functions=${option_FUNCTIONS}")
    endif()
    list(TRANSFORM arguments PREPEND "-fplugin-arg-jtplugin-")
    if(arguments)
        _jtplugin_check_compilers(error ${arguments})
        if(error)
            message(FATAL_ERROR "jtplugin_enable(${target}): ${error}")
        endif()
    endif()
    if(DEFINED option_FUNCTIONS)
        _jtplugin_copy_by_hash(copy "${option_FUNCTIONS}")
        list(POP_BACK arguments)
        list(APPEND arguments "-fplugin-arg-jtplugin-functions=${copy}")
    endif()

    set(flags "-fplugin=${jtplugin_PLUGIN}" ${arguments})
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:${flags}>")
    target_link_options(${target} PRIVATE ${flags})
    # The LTO bytecode of these libraries is compiled in the link of the target that uses them.
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
        target_link_options(${target} INTERFACE "$<BUILD_INTERFACE:-fplugin=${jtplugin_PLUGIN}>")
    endif()
endfunction()

_jtplugin_check_compilers(jtplugin_NOT_FOUND_MESSAGE)
if(jtplugin_NOT_FOUND_MESSAGE)
    set(jtplugin_FOUND FALSE)
elseif(NOT TARGET jtplugin::jtplugin)
    add_library(jtplugin::jtplugin INTERFACE IMPORTED)
    set_target_properties(jtplugin::jtplugin PROPERTIES
        INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-fplugin=${jtplugin_PLUGIN}>"
        INTERFACE_LINK_OPTIONS "-fplugin=${jtplugin_PLUGIN}")
endif()
