# cmake -DINPUT=file -DOUTPUT=file.c -DNAME=name -DSYMBOL=identifier -P embed.cmake
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include \"base/asset.h\"
static const unsigned char bytes[] = {${bytes}0};
const Asset ${SYMBOL} = {\"${NAME}\", (const char *)bytes, sizeof bytes - 1};
")
