// For Emscripten's --js-library: host.h, and the platform's functions that need no C, passed on to the
// page's Host with their strings decoded. Emscripten 3.1.6 cannot take arrow functions here.
mergeInto(LibraryManager.library, {
  host_prefers: function (query) {
    return Module.host.prefers(UTF8ToString(query));
  },
  pane_uses_command_key: function () {
    return Module.host.isApple;
  },
  pane_loses_chord: function (chord) {
    return Module.host.keepsChord(UTF8ToString(chord));
  },
  host_address: function (address, size) {
    return stringToUTF8(Module.host.address(), address, size);
  },
  // SDL would enlarge the canvas alone, and leave the mirror behind.
  pane_fill_screen: function (_window, full) {
    return Module.host.fillScreen(full !== 0);
  },
  pane_show: function (_window, pixels, width, height) {
    return Module.host.paint(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width);
  },
  pane_show_mirror: function (json) {
    return Module.host.reflect(JSON.parse(UTF8ToString(json)));
  },
  pane_lost_graphics: function () {
    return Module.host.lostGraphics();
  },
  pane_record_place: function (place, moved) {
    return Module.host.recordPlace(UTF8ToString(place), moved !== 0);
  },
  host_put: function (id, text) {
    return Module.host.storage.put(UTF8ToString(id), UTF8ToString(text));
  },
  entries_get: function (_home, id) {
    const text = Module.host.storage.get(UTF8ToString(id));
    return text === null ? 0 : allocateUTF8(text);
  },
  host_list: function (folder) {
    return allocateUTF8(Module.host.storage.list(UTF8ToString(folder)));
  },
  entries_remove: function (_home, id) {
    return Module.host.storage.remove(UTF8ToString(id));
  },
  host_download: function (file, name) {
    return Module.host.download(UTF8ToString(file), UTF8ToString(name));
  },
  clipboard_write: function (text) {
    return Module.host.copy(UTF8ToString(text));
  },
  places_pick: function (accepted) {
    return Module.host.pick(UTF8ToString(accepted));
  },
  clipboard_read: function () {
    Module.host.paste();
    return 0;
  },
});
