"""The training set: the programs on which the cost model is fitted."""

from .. import inputs
from ..inputs import WORKLOADS
from .program import Program, format_defines, format_features, list_files

PROGRAMS = {program.name: program for program in [
    Program(
        "lua5.4",
        list_files("src/l", """api auxlib baselib code corolib ctype dblib debug do dump func gc
                init iolib lex mathlib mem oadlib object opcodes oslib parser state string strlib
                table tablib tm undump utf8lib vm zio"""),
        "src/lua.c", inputs.read_script("mix.lua"), arguments=["-"], includes=["src"],
        # Lua would seed its string hashes and its sort from the clock.
        flags=["-DLUA_USE_POSIX", "-Dluai_makeseed(L)=1", "-Dl_randomizePivot()=1"],
        headers={"src/lua5.4-deb-multiarch.h": format_defines(DEB_HOST_MULTIARCH='"none"')}),
    Program(
        "sqlite3", ["sqlite3.c"], "test/speedtest1.c", lambda root: b"",
        arguments=["--memdb", "--size", "3", "--verify"], flags=["-DSQLITE_OMIT_RANDOMNESS"],
        setup=[["./configure", "--disable-tcl"], ["make", "sqlite3.c"]],
        setup_tools=["tclsh", "make"], ignored_output=r"\.* +\d+\.\d+s"),
    Program(
        "bzip2", list_files("", "blocksort bzlib compress crctable decompress huffman randtable"),
        WORKLOADS / "bzip2_driver.c", inputs.read_files("*.c", "manual.html", "sample[12].ref")),
    Program(
        "zlib",
        list_files("", """adler32 compress crc32 deflate inffast inflate inftrees trees uncompr
                zutil"""), WORKLOADS / "zlib_driver.c",
        inputs.read_files("*.[ch]", "ChangeLog", "doc/*", "examples/*", "*.pdf")),
    Program(
        "expat", list_files("expat/lib/xml", "parse role tok"), WORKLOADS / "expat_driver.c",
        inputs.generate_xml, iterations=4, includes=["expat/lib"],
        headers={"expat/lib/expat_config.h": format_defines(
            BYTEORDER=1234, XML_CONTEXT_BYTES=1024, XML_DEV_URANDOM=1, XML_DTD=1, XML_NS=1)}),
    Program(
        "libyaml", list_files("src/", "api dumper emitter loader parser reader scanner writer"),
        WORKLOADS / "libyaml_driver.c", inputs.generate_yaml, includes=["include"],
        flags=["-DYAML_VERSION_MAJOR=0", "-DYAML_VERSION_MINOR=0", "-DYAML_VERSION_PATCH=0",
               '-DYAML_VERSION_STRING="0"']),
    Program(
        "http-parser", ["http_parser.c"], WORKLOADS / "http_parser_driver.c", inputs.generate_http,
        iterations=20, flags=["-DHTTP_PARSER_STRICT=0"]),
    Program(
        "pcre2",
        list_files("src/pcre2_", """auto_possess chartables compile config context convert
                dfa_match error extuni find_bracket jit_compile maketables match match_data newline
                ord2utf pattern_info script_run serialize string_utils study substitute substring
                tables ucd valid_utf xclass"""),
        WORKLOADS / "pcre2_driver.c", inputs.generate_text, includes=["src"],
        flags=["-DHAVE_CONFIG_H", "-DHAVE_MEMMOVE", "-DPCRE2_CODE_UNIT_WIDTH=8",
               "-DSUPPORT_UNICODE"],
        setup=[["cp", "src/config.h.generic", "src/config.h"],
               ["cp", "src/pcre2.h.generic", "src/pcre2.h"],
               ["cp", "src/pcre2_chartables.c.dist", "src/pcre2_chartables.c"]]),
    Program(
        "pugixml", ["src/pugixml.cpp"], WORKLOADS / "pugixml_driver.cc", inputs.generate_xml,
        iterations=5, includes=["src"], flags=["-DNDEBUG"]),
    Program(
        "yajl", ["src/yajl.c", *list_files("src/yajl_", "alloc buf encode gen lex parser")],
        WORKLOADS / "yajl_driver.c", inputs.generate_json, iterations=2,
        flags=["-std=gnu17", "-DNDEBUG"],
        setup=[["cp", "-r", "src/api", "yajl"]]),
    Program(
        "jq",
        list_files("src/", """builtin bytecode compile execute jq_test jv jv_alloc jv_aux jv_dtoa
                jv_file jv_parse jv_print jv_unicode lexer linker locfile parser util"""),
        "src/main.c", inputs.generate_json_lines,
        arguments=["--compact-output", (WORKLOADS / "report.jq").read_text()],
        flags=["-std=gnu17", "-D_GNU_SOURCE", "-DIEEE_8087", "-DHAVE_ALLOCA_H", "-DHAVE_FLOOR",
               "-DHAVE_ISATTY", "-DHAVE_MEMMEM", "-DHAVE_MKSTEMP"],
        headers={"src/version.h": format_defines(JQ_VERSION='"0"')},
        setup=[["sed", "-n", "-e", r's/[\\"]/\\&/g; s/.*/"&\\n"/', "-e", "w src/builtin.inc",
                "src/builtin.jq"],
               # jq would read the seed of its string hashes from /dev/urandom.
               ["sed", "-i", "s/hash_seed = seed;/hash_seed = 1;/", "src/jv.c"]]),
    Program(
        "libxml2",
        list_files("", """SAX2 buf chvalid dict encoding entities error globals hash list parser
                parserInternals threads tree uri valid xmlIO xmlmemory xmlsave xmlstring xpath"""),
        WORKLOADS / "libxml2_driver.c", inputs.generate_xml, includes=[".", "include"],
        flags=["-std=gnu17"],
        # Without HAVE_RAND, the hash tables have a fixed seed.
        headers={"config.h": format_features("""CTYPE_H ERRNO_H FCNTL_H FLOAT_H LIMITS_H MATH_H STAT
                STDINT_H STDLIB_H SYS_STAT_H SYS_TYPES_H UNISTD_H VA_COPY""")},
        setup=[["sed", "-i", "-E", "s/@WITH_(OUTPUT|TREE|XPATH)@/1/; s/@WITH_[A-Z0-9_]+@/0/; "
                "s/@LIBXML_VERSION_NUMBER@/20900/", "include/libxml/xmlversion.h.in"],
               ["cp", "include/libxml/xmlversion.h.in", "include/libxml/xmlversion.h"]]),
    Program(
        "lz4", list_files("lib/", "lz4 lz4hc"), WORKLOADS / "lz4_driver.c",
        inputs.read_files("lib/*.[ch]", "programs/*.[ch1]", "doc/*.*", "tests/*.c"),
        includes=["lib"], flags=["-std=gnu17"]),
    Program(
        "brotli",
        [*list_files("c/common/", "constants context dictionary platform transform"),
         *list_files("c/dec/", "bit_reader decode huffman state"),
         *list_files("c/enc/", """backward_references backward_references_hq bit_cost block_splitter
                brotli_bit_stream cluster command compress_fragment compress_fragment_two_pass
                dictionary_hash encode encoder_dict entropy_encode fast_log histogram literal_cost
                memory metablock static_dict utf8_util""")],
        WORKLOADS / "brotli_driver.c", inputs.generate_xml, includes=["c/include"],
        flags=["-std=gnu17"]),
    Program(
        "hiredis", list_files("", "alloc hiredis net read sds"), WORKLOADS / "hiredis_driver.c",
        inputs.generate_redis_replies, iterations=4, flags=["-std=gnu17"],
        # The type of this callback differs from that of its definition, which GCC rejects.
        setup=[["sed", "-i", "/createArray/s/, int)/, size_t)/", "read.h"]]),
    Program(
        "libcbor",
        ["src/cbor.c",
         *list_files("src/cbor/", """arrays bytestrings common encoding floats_ctrls ints maps
                serialization streaming strings tags"""),
         *list_files("src/cbor/internal/",
                     "builder_callbacks encoders loaders memory_utils stack unicode")],
        WORKLOADS / "libcbor_driver.c", inputs.generate_cbor, iterations=3, includes=["src"],
        flags=["-std=gnu17", "-DNDEBUG"],
        headers={"src/cbor/cbor_export.h": format_defines(CBOR_EXPORT=""),
                 "src/cbor/configuration.h": format_defines(
                     CBOR_MAJOR_VERSION=0, CBOR_MINOR_VERSION=0, CBOR_PATCH_VERSION=0,
                     CBOR_BUFFER_GROWTH=2, CBOR_MAX_STACK_SIZE=2048,
                     CBOR_RESTRICT_SPECIFIER="restrict")}),
    Program(
        "utf8proc", ["utf8proc.c"], WORKLOADS / "utf8proc_driver.c",
        inputs.generate_multilingual_text, flags=["-std=gnu17"]),
    Program(
        "re2",
        [*list_files("re2/", """bitstate compile dfa nfa onepass parse perl_groups prog re2 regexp
                simplify stringpiece tostring""", ".cc"),
         *list_files("util/", "rune strutil", ".cc"), str(WORKLOADS / "re2_tables.cc")],
        WORKLOADS / "re2_driver.cc", inputs.generate_access_log, flags=["-std=gnu++17", "-DNDEBUG"],
        setup=[["sh", "-c", "perl re2/make_perl_groups.pl > re2/perl_groups.cc"]],
        setup_tools=["perl"]),
    Program(
        "fmt", ["src/format.cc", str(WORKLOADS / "fmt_calls.cc")], WORKLOADS / "process_input.cc",
        inputs.generate_price_list, iterations=8, includes=["include"],
        flags=["-std=gnu++17", "-DNDEBUG"], package="fmtlib"),
    Program(
        "tomlplusplus", [str(WORKLOADS / "tomlplusplus_calls.cc")], WORKLOADS / "process_input.cc",
        inputs.generate_toml, includes=["include"], flags=["-std=gnu++17", "-DNDEBUG"]),
]}
