// Emscripten's script, which pack.mjs puts before ours.
declare function createLeadshot<Module>(settings: object): Promise<Module>;
