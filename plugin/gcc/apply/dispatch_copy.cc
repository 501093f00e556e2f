// The jump itself becomes the copy of the table jump, because late target passes still read the
// first and last instruction of each basic block.
#include "gcc/apply/dispatch_copy.h"

bool can_share_jump_tables() {
#ifdef TARGET_X32 // defined only by the x86 back end
    return !JUMP_TABLES_IN_TEXT_SECTION;
#else
    // Other targets may address the table relative to its jump.
    return false;
#endif
}

static bool can_copy_instruction(rtx_insn *instruction) {
    if (CALL_P(instruction) || RTX_FRAME_RELATED_P(instruction) ||
        asm_noperands(PATTERN(instruction)) >= 0 || GET_CODE(PATTERN(instruction)) == ASM_INPUT ||
        volatile_insn_p(PATTERN(instruction)) ||
        find_reg_note(instruction, REG_EH_REGION, nullptr) ||
        find_reg_note(instruction, REG_ARGS_SIZE, nullptr) ||
        (targetm.cannot_copy_insn_p && targetm.cannot_copy_insn_p(instruction)))
        return false;
    return !JUMP_P(instruction) || tablejump_p(instruction, nullptr, nullptr) ||
           (any_condjump_p(instruction) && onlyjump_p(instruction));
}

static bool is_local_jump(rtx_insn *instruction) {
    return simplejump_p(instruction) && !CROSSING_JUMP_P(instruction);
}

// Returns the instruction that runs after FROM if no conditional jump is taken.
static rtx_insn *get_next_executed(rtx_insn *from) {
    return is_local_jump(from) ? JUMP_LABEL_AS_INSN(from) : NEXT_INSN(from);
}

std::optional<Dispatch> find_dispatch(rtx_insn *jump, int max_size) {
    if (!is_local_jump(jump))
        return std::nullopt;
    Dispatch dispatch = {JUMP_LABEL_AS_INSN(jump), nullptr, 0};
    int visited_count = 0;
    for (rtx_insn *at = dispatch.label; at && !BARRIER_P(at); at = get_next_executed(at)) {
        if (!NONDEBUG_INSN_P(at))
            continue;
        if (++visited_count > max_size)
            break;
        if (is_local_jump(at))
            continue;
        if (!can_copy_instruction(at))
            break;
        dispatch.size++;
        if (tablejump_p(at, nullptr, nullptr)) {
            dispatch.table_jump = as_a<rtx_jump_insn *>(at);
            return dispatch;
        }
    }
    return std::nullopt;
}

static void copy_jump_target(rtx_insn *to, rtx_insn *from) {
    JUMP_LABEL(to) = JUMP_LABEL(from);
    LABEL_NUSES(JUMP_LABEL(from))++;
}

void copy_dispatch(rtx_insn *jump, const Dispatch &dispatch) {
    for (rtx_insn *at = dispatch.label; at != dispatch.table_jump; at = get_next_executed(at)) {
        if (!NONDEBUG_INSN_P(at) || is_local_jump(at))
            continue;
        rtx pattern = copy_insn(PATTERN(at));
        rtx_insn *copy = JUMP_P(at) ? emit_jump_insn_before_noloc(pattern, jump)
                                    : emit_insn_before_noloc(pattern, jump, nullptr);
        INSN_LOCATION(copy) = INSN_LOCATION(at);
        INSN_CODE(copy) = INSN_CODE(at);
        if (JUMP_P(at)) {
            copy_jump_target(copy, at);
            CROSSING_JUMP_P(copy) = CROSSING_JUMP_P(at);
        }
    }
    PATTERN(jump) = copy_insn(PATTERN(dispatch.table_jump));
    INSN_CODE(jump) = INSN_CODE(dispatch.table_jump);
    INSN_LOCATION(jump) = INSN_LOCATION(dispatch.table_jump);
    copy_jump_target(jump, dispatch.table_jump);
}
