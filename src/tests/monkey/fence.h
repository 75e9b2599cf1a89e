// Keeps the product's file operations inside one folder, whatever is clicked or typed. The linker
// sends its calls here (--wrap), and anything outside is refused as if for want of permission.
#pragma once

// Until fence_lift, only the working folder and what is under it can be opened or changed.
void fence_raise(void);
void fence_lift(void);
