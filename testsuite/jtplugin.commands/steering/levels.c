/* Tests whose threads have a range of benefits, so that each level takes more than the one below. */
#include "../../jtplugin.dg/steering/probes.h"

#define PROBABILITIES(F) F(01) F(02) F(05) F(10) F(15) F(20) F(30) F(40) F(50) F(70) F(90)
#define DEFINE(percent)                                                                            \
    OPAQUE void test_##percent(int x, int flag) {                                                  \
        SET_FLAG(x, flag, 1##percent / 100.0 - 1);                                                 \
        if (flag)                                                                                  \
            count_call(2);                                                                         \
    }
#define RUN(percent) CHECK_COSTLY(test_##percent);

PROBABILITIES(DEFINE)

int main(void) { PROBABILITIES(RUN) }
