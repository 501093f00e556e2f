/* Gaussian elimination in approximate minimum-degree order. Eliminating a node adds a fill-in
   edge between each pair of its neighbors. Most nodes of a CFG have two neighbors when they are
   eliminated, so the time is linear. */
#include "core/planner/laplacian.h"

#include "core/support/assertions.h"
#include "core/support/params.h"

typedef struct HalfEdge HalfEdge;
struct HalfEdge {
    HalfEdge *next, *opposite;
    uint32_t to;
    double weight;
};

struct LaplacianNode {
    HalfEdge *edges; /* may lead to eliminated nodes */
    uint32_t degree;
    bool is_eliminated;
    double diagonal; /* the entry of D */
    double pivot;    /* the entry of L + D at the time of elimination */
};

typedef VECTOR(uint32_t) NodeVector;

void laplacian_init(LaplacianSystem *laplacian, uint32_t count) {
    *laplacian = (LaplacianSystem){.count = count};
    laplacian->nodes = NEW(&laplacian->arena, LaplacianNode, count);
}

void laplacian_add_diagonal(LaplacianSystem *laplacian, uint32_t node, double weight) {
    JT_ASSERT(node < laplacian->count, "node %u of a system of %u", node, laplacian->count);
    laplacian->nodes[node].diagonal += weight;
}

static void add_half_edge(LaplacianNode *from, HalfEdge *edge, HalfEdge *opposite, uint32_t to,
                          double weight) {
    *edge = (HalfEdge){from->edges, opposite, to, weight};
    from->edges = edge;
    from->degree++;
}

void laplacian_add_edge(LaplacianSystem *laplacian, uint32_t a, uint32_t b, double weight) {
    JT_ASSERT(a < laplacian->count && b < laplacian->count,
              "edge between nodes %u and %u of a system of %u", a, b, laplacian->count);
    if (a == b || weight <= 0)
        return;
    if (laplacian->nodes[a].degree > laplacian->nodes[b].degree) {
        laplacian_add_edge(laplacian, b, a, weight);
        return;
    }
    /* The lookup is bounded: missing an existing edge only adds a parallel one. */
    HalfEdge *edge = laplacian->nodes[a].edges;
    for (int steps = 0; edge && steps < params.max_elimination_degree; edge = edge->next, steps++)
        if (edge->to == b) {
            edge->opposite->weight = edge->weight += weight;
            return;
        }
    HalfEdge *pair = NEW(&laplacian->arena, HalfEdge, 2);
    add_half_edge(&laplacian->nodes[a], &pair[0], &pair[1], b, weight);
    add_half_edge(&laplacian->nodes[b], &pair[1], &pair[0], a, weight);
}

/* Eliminates NODE from the system and from RIGHT_SIDE. Above max-elimination-degree the fill-in
   is dropped, and its weight stays on the diagonal of the neighbors. */
static void eliminate_node(LaplacianSystem *laplacian, uint32_t node, double *right_side) {
    LaplacianNode *row = &laplacian->nodes[node];
    row->is_eliminated = true;
    row->pivot = row->diagonal;
    for (HalfEdge **link = &row->edges; *link;) {
        if (laplacian->nodes[(*link)->to].is_eliminated) {
            *link = (*link)->next;
            continue;
        }
        row->pivot += (*link)->weight;
        link = &(*link)->next;
    }
    bool adds_fill_in = row->degree <= (uint32_t)params.max_elimination_degree;
    for (const HalfEdge *edge = row->edges; edge; edge = edge->next) {
        double factor = edge->weight / row->pivot;
        laplacian->nodes[edge->to].degree--;
        right_side[edge->to] += factor * right_side[node];
        laplacian_add_diagonal(laplacian, edge->to,
                               factor * (adds_fill_in ? row->diagonal : row->pivot - edge->weight));
        for (const HalfEdge *other = edge->next; adds_fill_in && other; other = other->next)
            laplacian_add_edge(laplacian, edge->to, other->to, factor * other->weight);
    }
}

/* Eliminates NODE if its degree is at most MAX_DEGREE, and then each node whose degree falls to
   that limit. Appends them to ORDER. */
static void eliminate_low_degree_nodes(LaplacianSystem *laplacian, uint32_t node,
                                       uint32_t max_degree, NodeVector *order, double *right_side) {
    if (laplacian->nodes[node].is_eliminated || laplacian->nodes[node].degree > max_degree)
        return;
    eliminate_node(laplacian, order->at[order->count++] = node, right_side);
    for (uint32_t index = order->count - 1; index < order->count; index++)
        for (const HalfEdge *edge = laplacian->nodes[order->at[index]].edges; edge;
             edge = edge->next)
            if (!laplacian->nodes[edge->to].is_eliminated &&
                laplacian->nodes[edge->to].degree <= max_degree)
                eliminate_node(laplacian, order->at[order->count++] = edge->to, right_side);
}

void laplacian_solve(LaplacianSystem *laplacian, double *values) {
    NodeVector order = {NEW(&laplacian->arena, uint32_t, laplacian->count), 0, laplacian->count};
    for (uint32_t max_degree = 2; order.count < laplacian->count; max_degree += max_degree / 2)
        for (uint32_t node = 0; node < laplacian->count; node++)
            eliminate_low_degree_nodes(laplacian, node, max_degree, &order, values);
    /* Back substitution. */
    while (order.count) {
        uint32_t node = order.at[--order.count];
        const LaplacianNode *row = &laplacian->nodes[node];
        for (const HalfEdge *edge = row->edges; edge; edge = edge->next)
            values[node] += edge->weight * values[edge->to];
        values[node] = row->pivot > 0 ? values[node] / row->pivot : 0;
    }
    arena_free(&laplacian->arena);
}
