/* cJSON's workload: parse an array of records, look up a field of each, and print it. */

#include "driver.h"
#include <cJSON.h>

static void workload(char *input, size_t size) {
    cJSON *records = cJSON_ParseWithLength(input, size);
    require(records != NULL, "parse");
    for (const cJSON *record = records->child; record; record = record->next)
        mix(cJSON_GetArraySize(cJSON_GetObjectItem(record, "tags")));
    char *text = cJSON_Print(records);
    require(text != NULL, "print");
    mix_string(text);
    cJSON_free(text);
    cJSON_Delete(records);
}
