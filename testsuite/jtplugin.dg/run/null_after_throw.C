/* A call that throws does not store its result, so the destination may be null in the handler. */
/* GCC's own range analysis wrongly infers a non-null pointer too, so its passes are disabled. */
/* { dg-do run } */
/* { dg-additional-options "-fno-tree-vrp -fno-tree-dominator-opts" } */
#include "check.h"

struct Record {
    long fields[2];
};

OPAQUE Record make_record(bool throws) {
    if (throws)
        throw 1;
    return {};
}

OPAQUE void test_in_handler(Record *destination, bool throws) {
    try {
        *destination = make_record(throws);
    } catch (...) {
        if (destination)
            mark(1);
        mark(2);
    }
}

OPAQUE void test_after_join(Record *destination, bool throws) {
    try {
        *destination = make_record(throws);
    } catch (...) {
        mark(1);
    }
    if (destination)
        mark(2);
}

int main() {
    Record record;
    CHECK_TRACE(test_in_handler(&record, true), 12);
    CHECK_TRACE(test_in_handler(nullptr, true), 2);
    CHECK_TRACE(test_after_join(&record, false), 2);
    CHECK_TRACE(test_after_join(nullptr, true), 1);
}
