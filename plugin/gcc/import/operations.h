// The external operations of a graph, evaluated with GCC's constant folder and range-ops.
#ifndef JT_OPERATIONS_H
#define JT_OPERATIONS_H

#include "gcc/import/encoding.h"
#include "gcc/import/operation_key.h"

// A constant address is passed to an external operation as an address id, which indexes a table of
// objects and offsets. Id 0 stands for every other pointer.
constexpr unsigned ADDRESS_ID_WIDTH = 16;

class OperationTable {
  public:
    OperationTable(Arena *arena, Encoding &encoding) : arena(arena), encoding(encoding) {}

    // STATEMENT applies the operation, for range-ops; it may be null.
    ExternalOperation *find_or_add(const OperationKey &key, gimple *statement);

    // ADDRESS is an invariant ADDR_EXPR. Returns nothing if the table is full.
    std::optional<uint64_t> find_or_add_address(tree address);

  private:
    struct Operation {
        ExternalOperation external;
        OperationKey key;
        gimple *statement;
        OperationTable *table;
        Operation *next_in_bucket;
    };

    struct Address {
        tree object;
        HOST_WIDE_INT offset;
    };

    static constexpr unsigned BUCKET_COUNT = 64;

    Arena *arena;
    Encoding &encoding;
    Operation **buckets = nullptr;
    VECTOR(Address) addresses = {}; // by id less 1

    static void narrow(const ExternalOperation *external, const Range *ranges, unsigned index,
                       Range *output);
    std::optional<uint64_t> find_or_add_address(Address address);
    tree decode_operand(tree type, uint64_t pattern);
    bool add_folded_result(const OperationKey &key, const uint64_t *patterns, Range *result);
    bool fold_all_operands(const OperationKey &key, const Range *ranges, Range *result);
    void narrow_with_range_ops(const Operation &operation, const Range *ranges, unsigned index,
                               Range *output);
};

#endif
