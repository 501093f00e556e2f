// Serializes GCC's trees as JSON. scripts/jtplugin/proof/gimple.py describes the format.
#ifndef JT_PROOF_TREE_WRITER_H
#define JT_PROOF_TREE_WRITER_H

#include "gcc/common/cfg_map.h"

// Writes the brackets of a JSON array, and the commas between its elements.
class JsonArray {
  public:
    explicit JsonArray(FILE *out) : out(out) { fputc('[', out); }
    JsonArray(const JsonArray &) = delete;
    JsonArray &operator=(const JsonArray &) = delete;
    ~JsonArray() { fputc(']', out); }

    void begin_element() {
        if (!is_empty)
            fputc(',', out);
        is_empty = false;
    }

  private:
    FILE *out;
    bool is_empty = true;
};

class TreeWriter {
  public:
    explicit TreeWriter(FILE *out) : out(out) {}

    void write_string(const char *text);
    void write_source_text(tree node);
    void write_expression(tree node);
    void write_operation(tree_code code, tree type, const tree *operands, unsigned operand_count);
    void write_range(const vrange &range);
    unsigned get_type_index(tree type);

    // Writes the members "objects" and "types", to which the expressions refer by index.
    void write_tables();

  private:
    FILE *out;
    auto_vec<tree> types, objects;
    hash_map<tree, unsigned> indices; // into TYPES or OBJECTS

    unsigned get_index(vec<tree> &table, tree node);
    void write_integer(const wide_int &value);
    void write_bytes(const unsigned char *bytes, int count);
    void write_encoded_constant(tree constant);
    void write_base_address(tree base);
    void write_reference(tree reference, tree address_type);
    void write_initializer(JsonArray &parts, tree value, HOST_WIDE_INT offset);
    void write_object(tree object);
    void write_type(tree type);
};

#endif
