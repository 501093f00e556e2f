"""Runs one unittest module and prints its results as DejaGnu does. Arguments: DIRECTORY FILE."""

import sys
import unittest
from collections.abc import Iterator


def iterate_cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for each in suite:
        if isinstance(each, unittest.TestSuite):
            yield from iterate_cases(each)
        else:
            yield each


def main(directory: str, file: str) -> None:
    suite = unittest.defaultTestLoader.discover(directory, file)
    statuses = {case.id(): "PASS" for case in iterate_cases(suite)}
    result = unittest.TextTestRunner(buffer=True).run(suite)
    for status, listed in (("UNSUPPORTED", result.skipped),
                           ("FAIL", result.failures + result.errors)):
        for case, _ in listed:
            # A subtest's name extends its test's; a failed setUpClass names the class in brackets.
            owner = case.id().split("(")[-1].rstrip(")") + "."
            covered = [name for name in statuses
                       if case.id().split()[0] == name or name.startswith(owner)]
            statuses.update(dict.fromkeys(covered or [case.id()], status))
    for name, status in statuses.items():
        print(f"{status}: {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
