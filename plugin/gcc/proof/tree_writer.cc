// Expressions, types, ranges and objects. A tree that has no form here is written as "unsupported".
#include "gcc/proof/tree_writer.h"

extern "C" {
#include "core/support/params.h"
}

// Bytes outside ASCII are escaped one by one, because file names need not be UTF-8.
void TreeWriter::write_string(const char *text) {
    fputc('"', out);
    for (unsigned char byte : std::string_view(text ? text : ""))
        fprintf(out, ISPRINT(byte) && byte != '"' && byte != '\\' ? "%c" : "\\u%04x", byte);
    fputc('"', out);
}

void TreeWriter::write_source_text(tree node) {
    char *text = print_generic_expr_to_str(node);
    write_string(text);
    free(text);
}

unsigned TreeWriter::get_index(vec<tree> &table, tree node) {
    bool exists;
    unsigned &index = indices.get_or_insert(node, &exists);
    if (!exists) {
        index = table.length();
        table.safe_push(node);
    }
    return index;
}

unsigned TreeWriter::get_type_index(tree type) { return get_index(types, type); }

void TreeWriter::write_integer(const wide_int &value) {
    fputc('"', out);
    print_hex(value, out);
    fputc('"', out);
}

void TreeWriter::write_bytes(const unsigned char *bytes, int count) {
    fputc('"', out);
    for (int i = 0; i < count; i++)
        fprintf(out, "%02x", bytes[i]);
    fputc('"', out);
}

void TreeWriter::write_encoded_constant(tree constant) {
    unsigned char bytes[MAX_BITSIZE_MODE_ANY_MODE / BITS_PER_UNIT];
    int count = native_encode_expr(constant, bytes, sizeof bytes);
    fprintf(out, "[\"%s\",%u,", count ? "bytes" : "unsupported",
            get_type_index(TREE_TYPE(constant)));
    write_bytes(bytes, count);
    fputc(']', out);
}

void TreeWriter::write_operation(tree_code code, tree type, const tree *operands,
                                 unsigned operand_count) {
    fprintf(out, "[\"%s\",%u", get_tree_code_name(code), get_type_index(type));
    for (unsigned i = 0; i < operand_count; i++) {
        fputc(',', out);
        write_expression(operands[i]);
    }
    fputc(']', out);
}

// An alias shares the storage of its target, and a block has one address for all of its labels.
static tree get_canonical_object(tree object) {
    if (TREE_CODE(object) == LABEL_DECL && DECL_CONTEXT(object) == current_function_decl)
        if (basic_block block = label_to_block(cfun, object))
            return gimple_label_label(as_a<glabel *>(*gsi_start_bb(block)));
    symtab_node *symbol =
        DECL_P(object) && decl_in_symtab_p(object) ? symtab_node::get(object) : nullptr;
    return symbol && symbol->alias && symbol->analyzed && decl_binds_to_current_def_p(object)
               ? symbol->ultimate_alias_target()->decl
               : object;
}

void TreeWriter::write_base_address(tree base) {
    if (TREE_CODE(base) != MEM_REF && TREE_CODE(base) != TARGET_MEM_REF) {
        fprintf(out, "[\"object\",%u,%u]", get_type_index(ptr_type_node),
                get_index(objects, get_canonical_object(base)));
        return;
    }
    bool is_indexed = TREE_CODE(base) == TARGET_MEM_REF;
    fprintf(out, "[\"indexed\",%u", get_type_index(TREE_TYPE(TREE_OPERAND(base, 0))));
    for (tree operand :
         {TREE_OPERAND(base, 0), TREE_OPERAND(base, 1), is_indexed ? TMR_INDEX(base) : nullptr,
          is_indexed ? TMR_STEP(base) : nullptr, is_indexed ? TMR_INDEX2(base) : nullptr}) {
        fputc(',', out);
        write_expression(operand);
    }
    fputc(']', out);
}

// Writes the value of REFERENCE, or its address if ADDRESS_TYPE is not null.
void TreeWriter::write_reference(tree reference, tree address_type) {
    poly_int64 size, position;
    tree offset;
    machine_mode mode;
    int is_unsigned, is_reversed = 0, is_volatile = 0;
    tree base = get_inner_reference(reference, &size, &position, &offset, &mode, &is_unsigned,
                                    &is_reversed, &is_volatile);
    unsigned type = get_type_index(address_type ? address_type : TREE_TYPE(reference));
    bool is_register = !address_type && TREE_CODE(base) != STRING_CST &&
                       (TREE_CODE(base) == SSA_NAME || is_gimple_min_invariant(base));
    if (!position.is_constant() || (VAR_P(base) && DECL_HARD_REGISTER(base)) ||
        (is_register && offset) ||
        (!address_type && (is_reversed || !size.is_constant() || known_le(size, 0)))) {
        fprintf(out, "[\"unsupported\",%u,\"reference\"]", type);
        return;
    }
    fprintf(out, "[\"%s\",%u,", address_type ? "address" : is_register ? "bits" : "memory", type);
    if (is_register)
        write_expression(base);
    else
        write_base_address(base);
    fputc(',', out);
    write_expression(offset);
    fprintf(out, "," HOST_WIDE_INT_PRINT_DEC, position.to_constant());
    if (!address_type)
        fprintf(out, "," HOST_WIDE_INT_PRINT_DEC ",%u", size.to_constant(),
                is_register ? 0 : get_object_alignment(reference));
    fputc(']', out);
}

void TreeWriter::write_expression(tree node) {
    if (!node) {
        fputs("null", out);
        return;
    }
    tree_code code = TREE_CODE(node);
    tree type = TREE_TYPE(node);
    if (code == SSA_NAME) {
        fprintf(out, "[\"ssa\",%u,%u]", get_type_index(type), SSA_NAME_VERSION(node));
    } else if (code == INTEGER_CST) {
        fprintf(out, "[\"integer\",%u,", get_type_index(type));
        write_integer(wi::to_wide(node));
        fputc(']', out);
    } else if (code == ADDR_EXPR) {
        write_reference(TREE_OPERAND(node, 0), type);
    } else if (DECL_P(node) || REFERENCE_CLASS_P(node) || code == STRING_CST) {
        write_reference(node, nullptr);
    } else if (CONSTANT_CLASS_P(node)) {
        write_encoded_constant(node);
    } else if (code == CONSTRUCTOR && !TREE_CLOBBER_P(node) && !CONSTRUCTOR_NELTS(node)) {
        fprintf(out, "[\"zero\",%u]", get_type_index(type));
    } else if (UNARY_CLASS_P(node) || BINARY_CLASS_P(node)) {
        write_operation(code, type, &TREE_OPERAND(node, 0), TREE_OPERAND_LENGTH(node));
    } else {
        fprintf(out, "[\"unsupported\",%u,\"%s\"]", get_type_index(type), get_tree_code_name(code));
    }
}

void TreeWriter::write_range(const vrange &range) {
    if (range.undefined_p() || range.varying_p()) {
        fputs("null", out);
    } else if (is_a<irange>(range)) {
        const irange &integers = as_a<irange>(range);
        fputs("{\"value\":", out);
        write_integer(integers.get_bitmask().value());
        fputs(",\"unknown_bits\":", out);
        write_integer(integers.get_bitmask().mask());
        fputs(",\"bounds\":", out);
        {
            JsonArray bounds(out);
            for (unsigned i = 0; i < 2 * integers.num_pairs(); i++) {
                bounds.begin_element();
                write_integer(i % 2 ? integers.upper_bound(i / 2) : integers.lower_bound(i / 2));
            }
        }
        fputc('}', out);
    } else if (is_a<frange>(range)) {
        const frange &floats = as_a<frange>(range);
        fprintf(out, "{\"may_be_nan\":%d,\"bounds\":[", floats.maybe_isnan());
        if (!floats.known_isnan()) {
            write_expression(floats.lbound());
            fputc(',', out);
            write_expression(floats.ubound());
        }
        fputs("]}", out);
    } else {
        bool is_nonzero = is_a<prange>(range) && !range.contains_p(build_zero_cst(range.type()));
        fputs(is_nonzero ? "{\"nonzero\":1}" : "null", out);
    }
}

// Returns the byte offset of the element INDEX in an aggregate of TYPE, or -1. PREVIOUS is the
// offset of the preceding element, or -1.
static HOST_WIDE_INT get_element_offset(tree type, tree index, HOST_WIDE_INT previous) {
    if (TREE_CODE(type) != ARRAY_TYPE)
        return index && TREE_CODE(index) == FIELD_DECL && !DECL_BIT_FIELD(index)
                   ? int_byte_position(index)
                   : -1;
    HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(type));
    if (!index)
        return previous < 0 ? 0 : previous + size;
    return tree_fits_shwi_p(index) && TYPE_DOMAIN(type) &&
                   integer_zerop(TYPE_MIN_VALUE(TYPE_DOMAIN(type)))
               ? tree_to_shwi(index) * size
               : -1;
}

static bool has_known_element_offsets(tree constructor) {
    for (const constructor_elt &element : CONSTRUCTOR_ELTS(constructor))
        if (get_element_offset(TREE_TYPE(constructor), element.index, -1) < 0 ||
            TREE_CODE(element.value) == RAW_DATA_CST)
            return false;
    return !TYPE_REVERSE_STORAGE_ORDER(TREE_TYPE(constructor));
}

// Adds [offset, size, contents] to PARTS for VALUE, or for its elements if it contains addresses.
void TreeWriter::write_initializer(JsonArray &parts, tree value, HOST_WIDE_INT offset) {
    int size = int(MAX(int_size_in_bytes(TREE_TYPE(value)), 0));
    auto_vec<unsigned char> bytes;
    bytes.safe_grow_cleared(size);
    bool is_encoded = size && native_encode_initializer(value, bytes.address(), size) == size;
    if (!is_encoded && TREE_CODE(value) == CONSTRUCTOR && AGGREGATE_TYPE_P(TREE_TYPE(value)) &&
        has_known_element_offsets(value)) {
        HOST_WIDE_INT element_offset = -1;
        for (const constructor_elt &element : CONSTRUCTOR_ELTS(value)) {
            element_offset = get_element_offset(TREE_TYPE(value), element.index, element_offset);
            write_initializer(parts, element.value, offset + element_offset);
        }
        return;
    }
    parts.begin_element();
    fprintf(out, "[" HOST_WIDE_INT_PRINT_DEC ",%d,", offset, size);
    STRIP_NOPS(value);
    if (is_encoded)
        write_bytes(bytes.address(), size);
    else
        write_expression(TREE_CODE(value) == ADDR_EXPR ? value : nullptr);
    fputc(']', out);
}

// Returns the constant contents of OBJECT: null if they are zero, error_mark_node if there are
// none.
static tree get_constant_initializer(tree object) {
    if (CONSTANT_CLASS_P(object))
        return object;
    return TREE_CODE(object) == CONST_DECL || (VAR_P(object) && is_global_var(object))
               ? ctor_for_folding(object)
               : error_mark_node;
}

void TreeWriter::write_object(tree object) {
    bool is_global = DECL_P(object) && decl_in_symtab_p(object);
    symtab_node *symbol = is_global ? symtab_node::get(object) : nullptr;
    tree size_tree = DECL_P(object) ? DECL_SIZE_UNIT(object) : TYPE_SIZE_UNIT(TREE_TYPE(object));
    HOST_WIDE_INT size = size_tree && tree_fits_shwi_p(size_tree) ? tree_to_shwi(size_tree) : 0;
    tree initializer = get_constant_initializer(object);
    fputs("{\"text\":", out);
    write_source_text(object);
    fprintf(out,
            ",\"size\":" HOST_WIDE_INT_PRINT_DEC
            ",\"nonzero\":%d,\"may_be_shared\":%d,\"is_literal\":%d,\"is_constant\":%d",
            size, !is_global || (symbol && symbol->nonzero_address()),
            is_global && (!symbol || symbol->alias || symbol->has_aliases_p() ||
                          !decl_binds_to_current_def_p(object)),
            CONSTANT_CLASS_P(object), initializer != error_mark_node);
    if (initializer != error_mark_node && size && size <= params.max_proof_object_size) {
        fputs(",\"initializer\":", out);
        JsonArray parts(out);
        if (initializer)
            write_initializer(parts, initializer, 0);
    }
    fputc('}', out);
}

void TreeWriter::write_type(tree type) {
    if (INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type) || TREE_CODE(type) == OFFSET_TYPE) {
        bool is_pointer = POINTER_TYPE_P(type);
        fprintf(out,
                "{\"kind\":\"%s\",\"width\":%u,\"is_signed\":%d,\"has_undefined_overflow\":%d}",
                is_pointer ? "pointer" : "integer", TYPE_PRECISION(type), !TYPE_UNSIGNED(type),
                (is_pointer || INTEGRAL_TYPE_P(type)) && TYPE_OVERFLOW_UNDEFINED(type));
        return;
    }
    const real_format *format =
        SCALAR_FLOAT_TYPE_P(type) ? REAL_MODE_FORMAT(TYPE_MODE(type)) : nullptr;
    if (format && format->b == 2 && format->has_inf && format->p == format->pnan &&
        !flag_rounding_math)
        fprintf(out,
                "{\"kind\":\"float\",\"width\":%d,\"precision\":%d,\"exponent_width\":%d,"
                "\"has_nans\":%d,\"has_infinities\":%d}",
                format->signbit_ro + 1, format->p, exact_log2(format->emax) + 1, HONOR_NANS(type),
                HONOR_INFINITIES(type));
    else
        fprintf(out, "{\"kind\":\"other\",\"width\":" HOST_WIDE_INT_PRINT_DEC ",\"is_signed\":%d}",
                MAX(int_size_in_bytes(type), 1) * BITS_PER_UNIT,
                TREE_CODE(type) == COMPLEX_TYPE && !TYPE_UNSIGNED(TREE_TYPE(type)));
}

void TreeWriter::write_tables() {
    fputs("\"objects\":[", out);
    // An initializer can add objects.
    for (unsigned i = 0; i < objects.length(); i++) {
        fputs(i ? ",\n" : "", out);
        write_object(objects[i]);
    }
    fputs("],\n\"types\":", out);
    JsonArray array(out);
    for (tree type : types) {
        array.begin_element();
        write_type(type);
    }
}
