#include "platform/encoding.h"

#include <SDL.h>

bool encoding_from_utf16(const char *bytes, size_t size, bool big_endian, char *out,
                         size_t *written) {
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    size_t room = *written;
    const bool whole = SDL_iconv(converter, &bytes, &size, &out, &room) < SDL_ICONV_EINVAL;
    SDL_iconv_close(converter);
    *written -= room;
    return whole;
}
