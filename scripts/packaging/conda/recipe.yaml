# The conda package, for conda-forge's GCC. `make conda` builds it with rattler-build.
package:
  name: jtplugin
  version: ${{ env.get("JTPLUGIN_VERSION") }}

source:
  path: ../../..

build:
  # GCC builds its own plugin, so it is a host dependency and not a build dependency.
  script: make install GCC="$PREFIX/bin/gcc" PREFIX="$PREFIX" JOBS="$CPU_COUNT" CFLAGS=-O2 CXXFLAGS=-O2

requirements:
  build:
    - make
  host:
    - gcc 16.*
    - gxx 16.*
    - gmp
    - mpc
    - mpfr
    - sysroot_${{ target_platform }} 2.34.*
  run:
    - __glibc >=2.34
    # The plugin loads only in the release of GCC that it was built for.
    - ${{ pin_compatible("gcc", lower_bound="x.x.x", upper_bound="x.x.x") }}
    - python >=3.11
  ignore_run_exports:
    # Only their headers are used.
    from_package: [gmp, mpc, mpfr]

tests:
  - files:
      source: [examples/words.c]
    script:
      - gcc -O2 -flto -fplugin=jtplugin examples/words.c -o words
      - ./words
      - jtplugin-verify words

about:
  summary: GCC plugin that replaces jump threading
  license: GPL-3.0-or-later
  license_file: COPYING
