/* A solver for the sparse linear system (L + D) x = b, where L is the Laplacian matrix of an
   undirected weighted graph and D is a non-negative diagonal matrix. */
#ifndef JT_LAPLACIAN_H
#define JT_LAPLACIAN_H

#include "core/support/arena.h"

typedef struct LaplacianNode LaplacianNode;

typedef struct {
    Arena arena;
    LaplacianNode *nodes;
    uint32_t count;
} LaplacianSystem;

/* Initializes LAPLACIAN with COUNT nodes, no edges and D = 0. */
void laplacian_init(LaplacianSystem *laplacian, uint32_t count);

/* Adds WEIGHT to the edge between A and B. Ignores a self-loop or a WEIGHT that is not positive. */
void laplacian_add_edge(LaplacianSystem *laplacian, uint32_t a, uint32_t b, double weight);

/* Adds WEIGHT to the entry of D for NODE. */
void laplacian_add_diagonal(LaplacianSystem *laplacian, uint32_t node, double weight);

/* Replaces the right-hand side b in VALUES by the solution x, and frees LAPLACIAN. The solution is
   approximate if a node exceeds max-elimination-degree; solving again for the residual improves
   it. */
void laplacian_solve(LaplacianSystem *laplacian, double *values);

#endif
