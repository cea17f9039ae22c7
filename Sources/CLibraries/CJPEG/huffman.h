// Huffman tables that were fitted to a sample of a picture lack the symbols that the sample happened not to have.

#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

enum { GRIDSITE_LONGEST_CODE = 16 };

// A DC symbol is a count of bits. An AC symbol is a run of zeros and a count of bits, or one of two marks.
static inline int gridsite_jpeg_is_symbol(int symbol, int isAC) {
    if (!isAC) return symbol <= 11;
    int bitCount = symbol & 15;
    return (bitCount >= 1 && bitCount <= 10) || symbol == 0x00 || symbol == 0xf0;
}

// Gives each missing symbol a code of the greatest length, and makes room by lengthening the rarest others.
static inline void gridsite_jpeg_complete_table(JHUFF_TBL *table, int isAC) {
    int lengths[256] = {0};
    for (int length = 1, position = 0; length <= GRIDSITE_LONGEST_CODE; length++) {
        for (int count = 0; count < table->bits[length]; count++) lengths[table->huffval[position++]] = length;
    }

    // Counted in codes of the greatest length. The one that is all ones may not be used.
    int room = (1 << GRIDSITE_LONGEST_CODE) - 1;
    for (int symbol = 0; symbol < 256; symbol++) {
        if (!lengths[symbol] && gridsite_jpeg_is_symbol(symbol, isAC)) lengths[symbol] = GRIDSITE_LONGEST_CODE;
        if (lengths[symbol]) room -= 1 << (GRIDSITE_LONGEST_CODE - lengths[symbol]);
    }
    for (int length = GRIDSITE_LONGEST_CODE - 1; length > 0; length--) {
        for (int symbol = 0; symbol < 256 && room < 0; symbol++) {
            if (lengths[symbol] != length) continue;
            lengths[symbol]++;
            room += 1 << (GRIDSITE_LONGEST_CODE - lengths[symbol]);
        }
    }

    memset(table->bits, 0, sizeof table->bits);
    for (int length = 1, position = 0; length <= GRIDSITE_LONGEST_CODE; length++) {
        for (int symbol = 0; symbol < 256; symbol++) {
            if (lengths[symbol] != length) continue;
            table->bits[length]++;
            table->huffval[position++] = symbol;
        }
    }
}
