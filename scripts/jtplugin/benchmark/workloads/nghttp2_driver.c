/* nghttp2's workload: a client and a server session exchange requests and responses in memory. */

#include "driver.h"
#include <nghttp2/nghttp2.h>

enum { MAX_FIELDS = 32, BODY_SIZE = 1000 };

static size_t closed_stream_count;

/* Reads one header list at *CURSOR into FIELDS, advances *CURSOR, and returns the field count. */
static size_t read_fields(char **cursor, nghttp2_nv *fields) {
    size_t count = 0;
    for (; **cursor != '\n'; count++) {
        require(count < MAX_FIELDS, "too many header fields");
        char *name = *cursor, *value = strchr(name, ' ') + 1, *end = strchr(value, '\n');
        fields[count] = (nghttp2_nv){(uint8_t *)name, (uint8_t *)value, value - name - 1,
                                     end - value, NGHTTP2_NV_FLAG_NONE};
        *cursor = end + 1;
    }
    ++*cursor;
    return count;
}

static int receive_field(nghttp2_session *, const nghttp2_frame *, const uint8_t *name,
                         size_t name_size, const uint8_t *value, size_t value_size, uint8_t,
                         void *) {
    mix_bytes(name, name_size);
    mix_bytes(value, value_size);
    return 0;
}

static int close_stream(nghttp2_session *, int32_t, uint32_t error_code, void *) {
    require(error_code == NGHTTP2_NO_ERROR, "a stream was reset");
    closed_stream_count++;
    return 0;
}

static ssize_t read_body(nghttp2_session *, int32_t, uint8_t *buffer, size_t capacity,
                         uint32_t *flags, nghttp2_data_source *, void *) {
    require(capacity >= BODY_SIZE, "the flow-control window is too small");
    memset(buffer, 'x', BODY_SIZE);
    *flags |= NGHTTP2_DATA_FLAG_EOF;
    return BODY_SIZE;
}

static void transfer_frames(nghttp2_session *sender, nghttp2_session *receiver) {
    const uint8_t *data;
    for (ssize_t size; (size = nghttp2_session_mem_send(sender, &data)) != 0;) {
        require(size > 0 && nghttp2_session_mem_recv(receiver, data, size) == size, "transfer");
        mix(size);
    }
}

static void workload(char *input, size_t size) {
    nghttp2_session_callbacks *callbacks;
    nghttp2_session *client, *server;
    require(!nghttp2_session_callbacks_new(&callbacks), "create the callbacks");
    nghttp2_session_callbacks_set_on_header_callback(callbacks, receive_field);
    nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, close_stream);
    const nghttp2_settings_entry limit = {NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS, 100};
    require(!nghttp2_session_client_new(&client, callbacks, NULL)
                && !nghttp2_session_server_new(&server, callbacks, NULL)
                && !nghttp2_submit_settings(client, NGHTTP2_FLAG_NONE, &limit, 1)
                && !nghttp2_submit_settings(server, NGHTTP2_FLAG_NONE, &limit, 1),
            "create the sessions");
    const nghttp2_data_provider body = {.read_callback = read_body};
    for (char *cursor = input; cursor < input + size;) {
        nghttp2_nv fields[MAX_FIELDS];
        closed_stream_count = 0;
        size_t count = read_fields(&cursor, fields);
        int32_t stream = nghttp2_submit_request(client, NULL, fields, count, NULL, NULL);
        require(stream > 0, "submit a request");
        transfer_frames(client, server);
        count = read_fields(&cursor, fields);
        require(!nghttp2_submit_response(server, stream, fields, count, &body), "respond");
        transfer_frames(server, client);
        require(closed_stream_count == 2, "both sessions close the stream");
    }
    nghttp2_session_del(client);
    nghttp2_session_del(server);
    nghttp2_session_callbacks_del(callbacks);
}
