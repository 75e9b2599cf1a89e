// Prints JSON for people to read and edit: a value stays on one line if it fits, and otherwise
// each of its members gets a line.
#include "scene/json/json.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { LINE_WIDTH = 100, INDENT = 2 };

Number json_figures(double value) {
    return isfinite(value) ? number_exact(value + 0.0) : (Number){"null"};
}

void json_add_string(Text *json, const char *string) {
    text_add_bytes(json, "\"", 1);
    for (const char *at = string; *at; at++) {
        if (*at == '"' || *at == '\\')
            text_add(json, "\\%c", *at);
        else if (*at == '\n')
            text_add(json, "\\n");
        else if ((unsigned char)*at < ' ')
            text_add(json, "\\u%04x", (unsigned)*at);
        else
            text_add_bytes(json, at, 1);
    }
    text_add_bytes(json, "\"", 1);
}

static void add(Text *json, const char *string) {
    text_add_bytes(json, string, strlen(string));
}

static void add_name(Text *json, const cJSON *parent, const cJSON *member) {
    if (cJSON_IsObject(parent)) {
        json_add_string(json, member->string);
        add(json, ": ");
    }
}

// Gives up once the text is longer than `most`.
static void print_flat(const cJSON *node, int most, Text *json) {
    if (cJSON_IsString(node)) {
        json_add_string(json, node->valuestring);
    } else if (cJSON_IsNumber(node)) {
        add(json, isfinite(node->valuedouble) ? number_exact(node->valuedouble).text : "null");
    } else if (cJSON_IsArray(node) || cJSON_IsObject(node)) {
        add(json, cJSON_IsArray(node) ? "[" : "{");
        for (const cJSON *child = node->child; child && json->length <= most; child = child->next) {
            add_name(json, node, child);
            print_flat(child, most, json);
            add(json, child->next ? ", " : "");
        }
        add(json, cJSON_IsArray(node) ? "]" : "}");
    } else {
        add(json, json_kind(node));
    }
}

static void print_lines(const cJSON *node, int indent, Text *json) {
    add(json, cJSON_IsArray(node) ? "[" : "{");
    for (const cJSON *child = node->child; child; child = child->next) {
        const int most = json->length + LINE_WIDTH;
        text_add(json, "\n%*s", indent + INDENT, "");
        add_name(json, node, child);
        const int start = json->length;
        print_flat(child, most, json);
        if (json->length > most && child->child) {
            json->length = start;
            print_lines(child, indent + INDENT, json);
        }
        add(json, child->next ? "," : "");
    }
    text_add(json, "\n%*s%c", indent, "", cJSON_IsArray(node) ? ']' : '}');
}

void json_print_line(const cJSON *node, Text *json) {
    print_flat(node, INT_MAX, json);
}

void json_print(const cJSON *node, int indent, Text *json) {
    if (node->child)
        print_lines(node, indent, json);
    else
        json_print_line(node, json);
}
