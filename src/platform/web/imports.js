// For Emscripten's --js-library: host.h, passed on to the page's Host with its strings decoded.
// Emscripten 3.1.6 cannot take arrow functions here.
mergeInto(LibraryManager.library, {
  host_prefers: function (query) {
    return Module.host.prefers(UTF8ToString(query));
  },
  host_is_apple: function () {
    return Module.host.isApple;
  },
  host_keeps_chord: function (chord) {
    return Module.host.keepsChord(UTF8ToString(chord));
  },
  host_address: function (address, size) {
    return stringToUTF8(Module.host.address(), address, size);
  },
  host_fill_screen: function (full) {
    return Module.host.fillScreen(full !== 0);
  },
  host_paint: function (pixels, width, height) {
    return Module.host.paint(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width);
  },
  host_reflect: function (json) {
    return Module.host.reflect(JSON.parse(UTF8ToString(json)));
  },
  host_open_storage: function (folder) {
    return Module.host.openStorage(UTF8ToString(folder));
  },
  host_store: function (path) {
    return Module.host.store(UTF8ToString(path));
  },
  host_copy: function (text) {
    return Module.host.copy(UTF8ToString(text));
  },
  host_download: function (path) {
    return Module.host.download(UTF8ToString(path));
  },
  host_pick: function (accepted) {
    return Module.host.pick(UTF8ToString(accepted));
  },
  host_paste: function () {
    return Module.host.paste();
  },
  host_claim: function (path, held) {
    return Module.host.claim(UTF8ToString(path), held !== 0);
  },
  host_is_claimed: function (path) {
    return Module.host.isClaimed(UTF8ToString(path));
  },
});
