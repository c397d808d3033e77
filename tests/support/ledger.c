#include "ledger.h"

#include "testing.h"

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static bool refuses(ledger *accounts) {
    accounts->requests++;
    if (!accounts->refuse_from) return false;
    return accounts->refuse_once ? accounts->requests == accounts->refuse_from
                                 : accounts->requests >= accounts->refuse_from;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    ledger *accounts = context;
    header *old = block ? (header *)block - 1 : NULL;
    CHECK_EQUAL(old_size, old ? old->size : 0);
    if (new_size && refuses(accounts)) return NULL;

    accounts->bytes += new_size - old_size;
    if (accounts->bytes > accounts->peak_bytes) accounts->peak_bytes = accounts->bytes;

    /* Blocks always move and start as junk, which exposes stale pointers and unset fields. */
    header *fresh = NULL;
    if (new_size) {
        fresh = malloc(sizeof *fresh + new_size);
        CHECK(fresh);
        fresh->size = new_size;
        memset(fresh + 1, 0xA5, new_size);
        if (old) memcpy(fresh + 1, block, old_size < new_size ? old_size : new_size);
    }
    free(old);
    return fresh ? fresh + 1 : NULL;
}

yomp_allocator ledger_allocator(ledger *accounts) {
    return (yomp_allocator){resize, accounts};
}
