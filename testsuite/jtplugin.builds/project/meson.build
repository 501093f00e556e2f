# The sample project, for Meson.
project('words', 'c', default_options: ['b_lto=true'])
executable('words', 'words.c')
