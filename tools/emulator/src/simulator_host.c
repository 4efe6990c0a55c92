/* Loads the Simulator library as Panic's Simulator would: from C, which lends it none of Rust's
 * symbols. simulator.rs sends the first frame buffer and then requests, and reads a reply to each.
 * The working folder is the data folder. */
#include <dirent.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#define dlopen(path, flags) LoadLibraryA(path)
#define dlsym(library, name) (void *)GetProcAddress(library, name)
#define dlerror() "the library did not load"
#define mkdir(path, mode) mkdir(path)
/* The Playdate's replaces a file of that name, and Windows's does not. */
#define rename replace_file
static int replace_file(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1;
}
#else
#include <dlfcn.h>
#include <sys/resource.h>
#endif

enum { ROWS = 240, ROW_BYTES = 52, SLOTS = 128, MENU_SLOTS = 3 };
enum { EVENT, UPDATE, MENU };

static struct {
    uint32_t kind, first, second, held, pushed, released, docked, millis, date;
    int32_t zone_offset;
    float crank_angle, crank_change;
} request;

static struct {
    float refresh_rate;
    uint32_t sends_frame;
    uint8_t marked[ROWS], frame[ROWS * ROW_BYTES];
} reply = {.refresh_rate = 30};

typedef void MenuCallback(void *);
typedef struct { MenuCallback *callback; void *argument; int value; } MenuItem;

static MenuItem menu[MENU_SLOTS];
static unsigned menu_count;
static int (*update)(void *);
static void *update_argument;
static float crank_change;
static uint8_t pause_image[ROWS * ROW_BYTES];

static void fail(const char *message) { fprintf(stderr, "%s\n", message); exit(1); }
static void unknown(void) { fail("the library called a function that the C host does not know"); }
static void ignore(void) {}
static int no(void) { return 0; }
static int yes(void) { return 1; }
static void *none(void) { return NULL; }
static void *something(void) { return &request; }
static float one_second(void) { return 1; }

static void *reallocate(void *block, size_t size) {
    if (size) return realloc(block, size);
    free(block);
    return NULL;
}
static unsigned millis(void) { return request.millis; }
static unsigned date(unsigned *milliseconds) { return request.date; }
static int32_t zone_offset(void) { return request.zone_offset; }
static void set_update(int (*callback)(void *), void *argument) {
    update = callback;
    update_argument = argument;
}
static void buttons(uint32_t *held, uint32_t *pushed, uint32_t *released) {
    *held = request.held;
    *pushed = request.pushed;
    *released = request.released;
}
static float take_crank_change(void) {
    float change = crank_change;
    crank_change = 0;
    return change;
}
static float crank_angle(void) { return request.crank_angle; }
static int docked(void) { return request.docked; }

static MenuItem *add_checkmark(const char *title, int value, MenuCallback *callback, void *argument) {
    if (menu_count == MENU_SLOTS) fail("a fourth item in the System Menu");
    menu[menu_count] = (MenuItem){callback, argument, value};
    return &menu[menu_count++];
}
static MenuItem *add_action(const char *title, MenuCallback *callback, void *argument) {
    return add_checkmark(title, 0, callback, argument);
}
static void clear_menu(void) { menu_count = 0; }
static int menu_value(MenuItem *item) { return item->value; }

static int file_stat(const char *path, int *is_folder) {
    struct stat found;
    if (stat(path, &found)) return -1;
    *is_folder = S_ISDIR(found.st_mode);
    return 0;
}
static int file_list(const char *path, void (*each)(const char *, void *), void *userdata) {
    DIR *folder = opendir(path);
    if (!folder) return -1;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.') each(entry->d_name, userdata);
    return closedir(folder);
}
static int file_mkdir(const char *path) { return mkdir(path, 0777); }
static FILE *file_open(const char *path, int mode) { return fopen(path, mode & 4 ? "wb" : "rb"); }
static int file_read(FILE *file, void *to, unsigned size) { return fread(to, 1, size, file); }
static int file_write(FILE *file, void *from, unsigned size) { return fwrite(from, 1, size, file); }

static void bitmap_data(void *bitmap, int *width, int *height, int *row_bytes, uint8_t **mask,
                        uint8_t **data) {
    *width = 400;
    *height = ROWS;
    *row_bytes = ROW_BYTES;
    *mask = NULL;
    *data = pause_image;
}
static uint8_t *frame(void) { return reply.frame; }
static void mark_rows(int first, int last) {
    if (first < 0 || last < first || last >= ROWS) fail("rows marked off the screen");
    memset(reply.marked + first, 1, last - first + 1);
}
static void set_refresh_rate(float rate) { reply.refresh_rate = rate; }

/* Each function stands at its place in the SDK's struct. */
static void *unused[SLOTS];
static void *system_table[SLOTS] = {
    [0] = reallocate, [3] = fail, [5] = millis, [6] = date, [8] = set_update, [9] = buttons,
    [12] = take_crank_change, [13] = crank_angle, [14] = docked, [16] = no, [18] = ignore,
    [19] = add_action, [20] = add_checkmark, [22] = clear_menu, [24] = menu_value, [30] = no,
    [35] = zone_offset};
static void *file[SLOTS] = {
    [1] = file_list, [2] = file_stat, [3] = file_mkdir, [5] = rename, [6] = file_open,
    [7] = fclose, [8] = file_read, [9] = file_write, [10] = fflush};
static void *graphics[SLOTS] = {
    [23] = something, [28] = bitmap_data, [36] = none, [41] = frame, [45] = mark_rows};
static void *display[SLOTS] = {[2] = set_refresh_rate};
static void *sample[SLOTS] = {[2] = something, [6] = one_second};
static void *player[SLOTS] = {[0] = something, [2] = ignore, [3] = no, [5] = ignore, [6] = ignore};
static void *file_player[SLOTS] = {
    [0] = something, [2] = yes, [3] = ignore, [4] = yes, [7] = ignore, [8] = ignore};
static void *sound[SLOTS] = {unused, file_player, sample, player};
static void *playdate[SLOTS] = {system_table, file, graphics, unused, display, sound};

int main(int count, char **arguments) {
    void **tables[] = {unused, system_table, file, graphics, display,
                       file_player, sample, player, sound};
    for (size_t table = 0; table < sizeof tables / sizeof *tables; table++)
        for (int slot = 0; slot < SLOTS; slot++)
            if (!tables[table][slot]) tables[table][slot] = unknown;

#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    /* A Simulator may call from a thread with little stack: on macOS they have 512 KB. */
    setrlimit(RLIMIT_STACK, &(struct rlimit){128 << 10, 128 << 10});
#endif
    if (count != 2) fail("usage: host LIBRARY");
    void *library = dlopen(arguments[1], RTLD_NOW);
    if (!library) fail(dlerror());
    int (*handle)(void *, uint32_t, uint32_t) = dlsym(library, "eventHandlerShim");
    if (!handle || !dlsym(library, "eventHandler")) fail("the library lacks an event handler");

    if (fread(reply.frame, sizeof reply.frame, 1, stdin) != 1) fail("no first frame");
    while (fread(&request, sizeof request, 1, stdin) == 1) {
        crank_change += request.crank_change;
        reply.sends_frame = 0;
        memset(reply.marked, 0, ROWS);
        if (request.kind == EVENT) {
            handle(playdate, request.first, 0);
        } else if (request.kind == UPDATE) {
            if (!update) fail("the library set no update callback");
            reply.sends_frame = update(update_argument);
        } else {
            if (request.first >= menu_count) fail("the System Menu has no such item");
            MenuItem *item = &menu[request.first];
            item->value = request.second == UINT32_MAX ? !item->value : (int)request.second;
            item->callback(item->argument);
        }
        fwrite(&reply, sizeof reply, 1, stdout);
        fflush(stdout);
    }
    return 0;
}
