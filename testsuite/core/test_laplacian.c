/* The solutions of random Laplacian systems have a negligible residual. */
#include "core/planner/laplacian.h"
#include "harness.h"
#include "sample.h"

#include <math.h>

constexpr unsigned SYSTEM_COUNT = 2000;
constexpr unsigned MAX_DENSE_NODES = 24;
constexpr unsigned SPARSE_NODES = 5000;
constexpr unsigned EDGES_PER_NODE = 3;

typedef struct {
    uint32_t a, b;
    double weight;
} WeightedEdge;

/* A path of COUNT nodes with D = 1 at node 0, plus edges between nodes under MAX_STEP apart. */
static void check_system(uint32_t count, uint32_t max_step) {
    Arena arena = {};
    WeightedEdge *edges = NEW(&arena, WeightedEdge, EDGES_PER_NODE * count);
    double *residual = NEW(&arena, double, count), *solution = NEW(&arena, double, count);
    LaplacianSystem laplacian;
    laplacian_init(&laplacian, count);
    laplacian_add_diagonal(&laplacian, 0, 1);
    for (uint32_t i = 0; i < EDGES_PER_NODE * count; i++) {
        uint32_t a = i % count, step = i < count ? 1 : sample_below(max_step);
        edges[i] = (WeightedEdge){a, MIN(a + step, count - 1), 1 + sample_below(1000)};
        laplacian_add_edge(&laplacian, a, edges[i].b, edges[i].weight);
        solution[a] = residual[a] = (double)sample_below(21) - 10;
    }
    laplacian_solve(&laplacian, solution);

    residual[0] -= solution[0];
    for (const WeightedEdge *edge = edges; edge < edges + (size_t)EDGES_PER_NODE * count; edge++) {
        double flow = (solution[edge->a] - solution[edge->b]) * edge->weight;
        residual[edge->a] -= flow;
        residual[edge->b] += flow;
    }
    for (uint32_t node = 0; node < count; node++)
        EXPECT(fabs(residual[node]) < 1e-5, "the residual is %g at node %u of %u", residual[node],
               node, count);
    arena_free(&arena);
}

int main(void) {
    for (uint32_t i = 0; i < SYSTEM_COUNT; i++)
        check_system(1 + i % MAX_DENSE_NODES, MAX_DENSE_NODES);
    harness_report("laplacian: small and dense");
    check_system(SPARSE_NODES, 4);
    harness_report("laplacian: long and sparse");
    return harness_get_exit_status();
}
