/* An allocator that keeps accounts, checks the sizes that it is told, and can be made to refuse. */
#ifndef LEDGER_H
#define LEDGER_H

#include <yomp/base.h>

typedef struct ledger {
    size_t bytes, peak_bytes;
    uint64_t requests;    /* to allocate or resize, granted or not */
    uint64_t refuse_from; /* the number of the first request to refuse; 0 for none */
    bool refuse_once;     /* grant those after it again */
} ledger;

yomp_allocator ledger_allocator(ledger *accounts);

#endif
