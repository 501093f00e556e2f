/* hiredis's workload: parse pipelined replies, and format a command from each array. */

#include "driver.h"
#include <hiredis.h>

enum { MAX_ARGUMENTS = 32 };

static void format_command(const redisReply *array) {
    const char *arguments[MAX_ARGUMENTS] = {"RPUSH"};
    size_t sizes[MAX_ARGUMENTS] = {strlen(arguments[0])};
    require(array->elements < MAX_ARGUMENTS, "the array is too long");
    for (size_t index = 0; index < array->elements; index++) {
        arguments[index + 1] = array->element[index]->str;
        sizes[index + 1] = array->element[index]->len;
    }
    sds command;
    int size = redisFormatSdsCommandArgv(&command, array->elements + 1, arguments, sizes);
    require(size > 0, "format");
    mix_bytes(command, size);
    redisFreeSdsCommand(command);
}

static void workload(char *input, size_t size) {
    redisReader *reader = redisReaderCreate();
    for (size_t offset = 0, chunk_size; offset < size; offset += chunk_size) {
        chunk_size = get_chunk_size(offset, size);
        require(redisReaderFeed(reader, input + offset, chunk_size) == REDIS_OK, "feed");
        for (;;) {
            void *object;
            require(redisReaderGetReply(reader, &object) == REDIS_OK, "parse");
            const redisReply *reply = object;
            if (!reply)
                break;
            mix(reply->type);
            mix(reply->integer);
            if (reply->type == REDIS_REPLY_ARRAY)
                format_command(reply);
            freeReplyObject(object);
        }
    }
    redisReaderFree(reader);
}
