"""Random compiler flags and plugin arguments. Those that slow a build are rare."""

from collections.abc import Mapping
from random import Random

from .scope import Dialect
from .steering import FUNCTION_LIST_NAME

LEVELS = ("-O1", "-O2", "-O3", "-Os")
PROFILE_USE = "-fprofile-use"

# Groups of words, each with the probability that a case has it.
OPTIMIZATION_FLAGS = {
    "-Og": 0.02, "-g": 0.08, "-fPIC": 0.1, "-fhardened": 0.03, "-flto": 0.015,
    "-flto -flto-partition=max": 0.005, PROFILE_USE: 0.02, "-fno-delete-null-pointer-checks": 0.03,
    "-fexceptions -fnon-call-exceptions": 0.03, "-ftrivial-auto-var-init=zero": 0.02,
    "-frounding-math": 0.02, "-fsignaling-nans": 0.02, "-fno-tree-vectorize": 0.03,
    "-fno-tree-pre -fno-tree-fre": 0.05, "-fno-tree-vrp": 0.03, "-fno-tree-sra": 0.03,
    "-fopt-info-optimized-missed=remarks.txt": 0.03, "-fdump-statistics": 0.005,
    "-ftime-report": 0.005, "-Wmaybe-uninitialized": 0.3,
}
PLUGIN_ARGUMENTS = {
    "audit": 0.2, "loops=strict": 0.05, "growth=10": 0.02, "limit=2": 0.01, "skip=jtplugin1": 0.03,
    "dump=jtplugin": 0.01, "dump=jtplugin-details-raw": 0.02,
    "dump=jtplugin2-details dump-file=stderr": 0.005, "dump=jtplugin dump-file=dump=all.txt": 0.005,
    "help help-params version": 0.003, "disable": 0.002, "proof-dir=.": 0.06,
    f"functions={FUNCTION_LIST_NAME}": 0.02,
}


def pick_words(random: Random, probabilities: Mapping[str, float]) -> list[str]:
    return [word for group, probability in probabilities.items() if random.random() < probability
            for word in group.split()]


def gen_dialect(random: Random, is_generated: bool) -> Dialect:
    return Dialect(wraps=random.random() < 0.15, type_punning=random.random() < 0.15,
                   fast_math=is_generated and random.random() < 0.04,
                   is_cxx=is_generated and random.random() < 0.04)


def gen_optimization_flags(random: Random, seed: int) -> list[str]:
    return [LEVELS[seed % 4], "-fchecking=2", *pick_words(random, OPTIMIZATION_FLAGS)]


def gen_plugin_arguments(random: Random, seed: int) -> list[str]:
    """Any eight consecutive seeds cover each of LEVELS with and without growth=max."""
    return [*pick_words(random, PLUGIN_ARGUMENTS), *["growth=max"] * (seed // 4 % 2)]
