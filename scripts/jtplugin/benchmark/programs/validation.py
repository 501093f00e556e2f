"""The validation set. Never tune on it: it shows whether the gains generalize to other code."""

from .. import inputs
from ..inputs import WORKLOADS
from .program import Program, format_defines, format_features, list_files

HELD_OUT_PROGRAMS = {program.name: program for program in [
    Program("mujs", ["one.c"], "main.c", inputs.read_script("mix.js"), arguments=["/dev/stdin"]),
    Program(
        "cmark",
        list_files("src/", """blocks buffer cmark cmark_ctype commonmark houdini_href_e
                houdini_html_e houdini_html_u html inlines iterator latex man node references
                render scanners utf8 xml"""),
        "src/main.c", inputs.read_files("test/spec.txt", "*.md", "changelog.txt", copies=20),
        includes=["src"], flags=["-DNDEBUG"],
        headers={"src/config.h": "#include <stdbool.h>\n" + format_defines(
                     CMARK_INLINE="inline", HAVE___BUILTIN_EXPECT=1),
                 "src/cmark_export.h": format_defines(CMARK_EXPORT=""),
                 "src/cmark_version.h": format_defines(
                     CMARK_VERSION=0, CMARK_VERSION_STRING='"0"')}),
    Program("cjson", ["cJSON.c"], WORKLOADS / "cjson_driver.c", inputs.generate_json, iterations=4),
    Program(
        "bc", [*list_files("bc/", "bc execute global load scan storage util warranty"),
               "lib/number.c"],
        "bc/main.c", inputs.read_script("mix.bc"), includes=[".", "bc", "h"], flags=["-std=gnu17"],
        headers={"bc/libmath.h": "{0}\n",  # the library of the option -l, which is not used
                 "config.h": format_defines(PACKAGE='"bc"', VERSION='"0"', BC_COPYRIGHT='""')
                 + format_features("""ERRNO_H ISGRAPH LIMITS_H SETVBUF STDARG_H STDDEF_H STDLIB_H
                        STRING_H UNISTD_H VPRINTF""")}),
    Program(
        "flex",
        list_files("src/", """buf ccl dfa ecs filter gen misc nfa options parse regex scan scanflags
                scanopt skel sym tables tables_shared tblcmp yylex"""),
        # --preproc=0 omits the child processes, which run m4 on the output.
        "src/main.c", inputs.generate_flex_rules, arguments=["--preproc=0", "--stdout"],
        includes=["src"], flags=["-std=gnu17", "-DHAVE_CONFIG_H"],
        headers={"src/config.h": format_defines(M4='"m4"', VERSION='"2.6.4"')
                 + format_features("INTTYPES_H LIMITS_H NETINET_IN_H")}),
    Program(
        "simdjson", ["src/simdjson.cpp", str(WORKLOADS / "simdjson_calls.cc")],
        WORKLOADS / "process_input.cc", inputs.generate_json, iterations=3,
        includes=["include", "src"],
        # Only the portable kernel is built, so the counts do not depend on the processor.
        flags=["-std=gnu++17", "-DNDEBUG",
               *(f"-DSIMDJSON_IMPLEMENTATION_{kernel}=0"
                 for kernel in ("ARM64", "HASWELL", "ICELAKE", "PPC64", "WESTMERE"))]),
    Program(
        "nghttp2",
        list_files("lib/nghttp2_", """buf callbacks extpri frame hd hd_huffman hd_huffman_data
                helper http map mem outbound_item pq priority_spec ratelim rcbuf session stream
                submit time"""),
        WORKLOADS / "nghttp2_driver.c", inputs.generate_http2_headers, iterations=4,
        includes=["lib/includes"], flags=["-std=gnu17", "-DHAVE_ARPA_INET_H", "-DHAVE_TIME_H"],
        headers={"lib/includes/nghttp2/nghttp2ver.h": ""}),
    Program(
        "libconfig", list_files("lib/", "grammar libconfig scanctx scanner strbuf"),
        WORKLOADS / "libconfig_driver.c", inputs.generate_libconfig, iterations=2, includes=["lib"],
        flags=["-std=gnu17", "-D_GNU_SOURCE", "-DHAVE_FREELOCALE", "-DHAVE_NEWLOCALE",
               "-DHAVE_USELOCALE"]),
    Program(
        "tcc", ["libtcc.c"], WORKLOADS / "tcc_driver.c", inputs.amalgamate_tcc, iterations=2,
        flags=["-std=gnu17", "-DTCC_TARGET_X86_64"],
        headers={"config.h": format_defines(TCC_VERSION='"0.9.27"')}),
    Program(
        "xz",
        [*list_files("src/liblzma/common/", """block_buffer_encoder block_decoder
                block_header_decoder block_header_encoder block_util common easy_buffer_encoder
                easy_preset filter_common filter_decoder filter_encoder filter_flags_decoder
                filter_flags_encoder index index_encoder index_hash stream_buffer_decoder
                stream_buffer_encoder stream_decoder stream_flags_common stream_flags_decoder
                stream_flags_encoder vli_decoder vli_encoder vli_size"""),
         *list_files("src/liblzma/check/", "check crc32_fast crc32_table"),
         *list_files("src/liblzma/lz/lz_", "decoder encoder encoder_mf"),
         *list_files("src/liblzma/lzma/", """fastpos_table lzma2_decoder lzma2_encoder lzma_decoder
                lzma_encoder lzma_encoder_optimum_fast lzma_encoder_optimum_normal
                lzma_encoder_presets"""),
         "src/liblzma/rangecoder/price_table.c"],
        WORKLOADS / "xz_driver.c", inputs.read_files("NEWS", "doc/*.txt", "src/xz/*.h"),
        includes=[".", "src/common", *(f"src/liblzma/{name}" for name in
                                       "api check common delta lz lzma rangecoder simple".split())],
        flags=["-std=gnu17", "-DHAVE_CONFIG_H", "-DNDEBUG"], package="xz-utils",
        headers={"config.h": format_defines(SIZEOF_SIZE_T="__SIZEOF_SIZE_T__",
                                            TUKLIB_FAST_UNALIGNED_ACCESS=1)
                 + format_features("""CHECK_CRC32 DECODERS DECODER_LZMA2 ENCODERS ENCODER_LZMA2
                        INTTYPES_H LIMITS_H MF_BT4 MF_HC4 STDBOOL_H STDINT_H STRING_H
                        __BUILTIN_BSWAPXX""")}),
]}
