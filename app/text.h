/* Writing text from a level so that it stays text. Bytes that are not UTF-8 become U+FFFD. */
#ifndef TEXT_H
#define TEXT_H

#include <stdio.h>

/* Without the control characters that would drive a terminal. */
void put_plain(FILE *file, const char *text);

/* With its quotes. */
void put_json_string(FILE *file, const char *text);

/* With the fewest digits that read back as the same number. */
void put_json_number(FILE *file, double number);

void put_xml_text(FILE *file, const char *text);

#endif
