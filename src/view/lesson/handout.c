// Blocks are cut off the top of the page. A slide stays on one page if it fits on one, and text
// longer than that runs on line by line.
#include "view/lesson/handout.h"

#include "base/memory.h"
#include "draw/maths.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "scene/lesson/placeholder.h"
#include "study/lesson/practice.h"
#include "study/lesson/spoil.h"
#include "study/words/derivation.h"
#include "view/lesson/build.h"
#include "view/lesson/slide.h"
#include "view/pages/page.h"

static const Vec2 PAGE = {794 / HANDOUT_SCALE, 1123 / HANDOUT_SCALE};
static const double MARGIN = 60;
// A figure gives up some height rather than leave the foot of a page empty.
static const double FIGURE_HEIGHT = 305, LEAST_FIGURE_HEIGHT = 275;
static const double RULE_PITCH = 32;
static const double BLOCK_GAP = 20;
static const Font TITLE = {FACE_BOLD, 30}, HEADING = {FACE_BOLD, 20};
static const Font BODY = {FACE_REGULAR, 17}, STRONG = {FACE_BOLD, 17}, NOTE = {FACE_REGULAR, 14};
static const double NOTE_SHARE = 0.44, NOTE_SPACE = 14;

static const double SLICE_SECONDS = 0.01;

struct Handout {
    Printer *printer;
    const Lesson *lesson;
    const Theme *theme;
    DrawList list;
    Rect room;
    int page;
    bool answers, failed;
    bool titled; // the page has a title, and nothing under it yet
    int part;
    // The slide being laid out
    const Slide *slide;
    Scene scene;
    Studies *studies;
    uint64_t revision;
};

static void begin_page(Handout *paper) {
    draw_begin(&paper->list, PAGE, paper->theme->panel, paper->printer->measure);
    paper->room = rect_inset(rect(0, 0, PAGE.x, PAGE.y), MARGIN, MARGIN - 8);
    Rect foot = cut_bottom(&paper->room, 18);
    foot.y += 14;
    draw_text_in(&paper->list, cut_right(&foot, 60), ALIGN_RIGHT, font_regular(14),
                 paper->theme->soft, label("%d", ++paper->page).text);
    draw_text_in(&paper->list, foot, ALIGN_LEFT, font_regular(14), paper->theme->soft,
                 lesson_title(paper->lesson));
}

static void end_page(Handout *paper) {
    paper->failed = paper->failed || !paper->printer->print(paper->printer, &paper->list);
}

static void turn_page(Handout *paper) {
    end_page(paper);
    begin_page(paper);
}

static void need(Handout *paper, double height) {
    // What no page can hold runs on from here.
    if (height > paper->room.h && height < PAGE.y - 2 * MARGIN)
        turn_page(paper);
}

static double height_of(const Handout *paper, Font font, const char *text) {
    return paragraph_height(&paper->list, font, text, paper->room.w);
}

static void write_text(Handout *paper, Font font, const char *text) {
    while (*text) {
        const TextLine line = paragraph_line(&paper->list, font, text, paper->room.w);
        // An empty line starts no page.
        if (line.length == 0 && paper->room.h < paragraph_leading(font)) {
            text += line.next;
            continue;
        }
        need(paper, paragraph_leading(font));
        const Rect row = cut_top(&paper->room, paragraph_leading(font));
        draw_text(&paper->list, vec(row.x, rect_centre(row).y), ALIGN_LEFT, font, paper->theme->ink,
                  sentence("%.*s", line.length, text).text);
        text += line.next;
    }
}

static void rule_lines(Handout *paper, int count) {
    for (int i = 0; i < count && paper->room.h >= RULE_PITCH; i++) {
        const Rect row = cut_top(&paper->room, RULE_PITCH);
        draw_line(&paper->list, vec(row.x, rect_bottom(row)),
                  vec(rect_right(row), rect_bottom(row)), pen_solid(0.8, paper->theme->border));
    }
}

// Reading the slide's words asks for any slow work that they or its figure need.
static void request_slow_work(Handout *paper, const Slide *slide) {
    studies_forget_asks(paper->studies);
    const Stage stage = stage_of(&paper->scene, paper->studies);
    Text words = {0};
    for (int i = 0; i < WORDING_COUNT; i++)
        slide_fill(stage.scene, stage.studies, slide_words(slide, (Wording)i), &words);
    text_free(&words);
    slide_stands(slide, stage.scene, stage.studies);
    stage_sentence(&stage);
}

// Makes this the slide being laid out. False while its experiment is still running.
static bool prepare(Handout *paper, const Slide *slide) {
    if (paper->slide != slide) {
        paper->slide = slide;
        paper->scene = slide->scene;
        if (slide->question == QUESTION_AIM)
            paper->scene.rules.by_hand = false;
        studies_follow(paper->studies, &paper->scene, ++paper->revision);
        request_slow_work(paper, slide);
    }
    studies_advance(paper->studies, deadline_in(SLICE_SECONDS));
    return studies_progress(paper->studies) == 1;
}

// The last try, or the last line of the working, is the answer to such a question.
static bool asks_for_result(const Slide *slide) {
    return slide->question == QUESTION_NUMBER ||
           (slide->question == QUESTION_CHOICE &&
            placeholder_any(slide_words(slide, WORDING_ANSWER)));
}

// The prepared slide while the class guesses, or else built to its end.
static Stage stage_for(Handout *paper, const Slide *slide, bool guessing) {
    Stage stage = stage_of(&paper->scene, paper->studies);
    stage.conceal = guessing;
    stage.moment = (guessing ? slide_start : slide_end)(slide, stage.timeline);
    if (guessing && asks_for_result(slide) && stage.timeline.steps > 0 &&
        stage.moment.step == stage.timeline.steps)
        stage.moment = moment_at(stage.timeline, 0, 0);
    if (slide->question == QUESTION_PROBE && !guessing)
        stage.moment = slide_next(slide, stage.timeline, slide_start(slide, stage.timeline));
    return stage;
}

static void add_words(const Stage *stage, const Slide *slide, const char *words, Text *text) {
    slide_say(slide, stage->scene, stage->studies, words, text);
}

static void draw_figure(Handout *paper, const Stage *stage, const Slide *slide, double height) {
    Ui ui = {0};
    need(paper, height);
    ui_begin(&ui, &paper->list, paper->theme, (Input){.pointer = {-1, -1}});
    ui.paper = true;
    slide_panels(&ui, stage, (Showing){.slide = slide},
                 rect_inset(cut_top(&paper->room, height), 0, 8));
    ui_end(&ui);
    ui_free(&ui);
}

typedef struct Block {
    Text heading, above, strong, below;
    bool figure;
    int rules;
} Block;

// Frees the block's texts.
static void write_block(Handout *paper, Block *block, const Stage *stage, const Slide *slide) {
    const struct {
        Text *text;
        Font font;
    } parts[] = {{&block->heading, HEADING},
                 {&block->above, BODY},
                 {&block->strong, STRONG},
                 {&block->below, BODY}};
    double height = block->rules * RULE_PITCH + 0.01;
    for (int i = 0; i < COUNT(parts); i++)
        height += height_of(paper, parts[i].font, text_string(parts[i].text));
    // A race or a map has a table or a legend to hold as well.
    const double extra = block->figure && !page_has_panels(&slide->scene.view) ? 150 : 0;
    // A title is never left alone on its page.
    if (!paper->titled)
        need(paper, height + (block->figure ? LEAST_FIGURE_HEIGHT + extra : 0));
    paper->titled = false;
    const double figure =
        clamp(paper->room.h - height, LEAST_FIGURE_HEIGHT + extra, FIGURE_HEIGHT + extra);
    for (int i = 0; i < COUNT(parts); i++) {
        write_text(paper, parts[i].font, text_string(parts[i].text));
        if (parts[i].text == &block->above && block->figure)
            draw_figure(paper, stage, slide, figure);
        text_free(parts[i].text);
    }
    rule_lines(paper, block->rules);
    cut_top(&paper->room, BLOCK_GAP);
}

static void add_blanked(const Stage *stage, const Slide *slide, Wording wording, Text *text) {
    Text blanked = {0};
    slide_blank_results(slide_shown(slide, wording), &blanked);
    add_words(stage, slide, text_string(&blanked), text);
    text_free(&blanked);
}

static void add_heading(const Stage *stage, const Slide *slide, int index, const char *words,
                        Text *heading) {
    text_add(heading, "%d. ", index + 1);
    add_words(stage, slide, words, heading);
}

static void write_question(Handout *paper, int index, bool figure) {
    static const char *const tasks[QUESTION_COUNT] = {
        [QUESTION_NONE] = "",
        [QUESTION_AIM] = N_("Draw your aim on the figure, and say why."),
        [QUESTION_PROBE] = N_("Mark it on the plot, and say why."),
        [QUESTION_CHOICE] = "",
        [QUESTION_NUMBER] = N_("Show your working.")};
    const Slide *slide = paper->lesson->slides[index];
    const Stage stage = stage_for(paper, slide, true);
    const bool number = slide->question == QUESTION_NUMBER;
    Block block = {.figure = figure && slide_has_panels(slide), .rules = number ? 4 : 2};
    add_heading(&stage, slide, index, slide_shown(slide, WORDING_TITLE), &block.heading);
    add_words(&stage, slide, slide_shown(slide, WORDING_TEXT), &block.above);
    add_words(&stage, slide, slide_ask(slide), &block.strong);
    text_add(&block.below, "%s", tr(tasks[slide->question]));
    if (number)
        text_add(&block.below, "        %s %s",
                 say_plain_label("Answer: {answer}", AS_TEXT("answer", "____________")).text,
                 slide_unit_shown(slide).text);
    for (int i = 0; i < slide_choices(slide); i++) {
        text_add(&block.below, "%s(%c) ", i > 0 ? "        " : "", 'A' + i);
        add_words(&stage, slide, slide_shown(slide, wording_choice(i)), &block.below);
    }
    write_block(paper, &block, &stage, slide);
}

// Its figure stops short of the answer, and the reader fills in its results.
static void write_with_blanks(Handout *paper, int index) {
    const Slide *slide = paper->lesson->slides[index];
    Stage stage = stage_for(paper, slide, true);
    const int step = stage.moment.step < stage.timeline.steps ? stage.moment.step : 0;
    stage.moment =
        moment_at(stage.timeline, min_int(step, lesson_tries_allowed(paper->lesson, index)), 0);
    Block block = {.figure = slide_has_panels(slide)};
    text_add(&block.heading, "%d. ", index + 1);
    add_blanked(&stage, slide, WORDING_TITLE, &block.heading);
    add_blanked(&stage, slide, WORDING_TEXT, &block.above);
    add_blanked(&stage, slide, WORDING_REVEAL, &block.below);
    write_block(paper, &block, &stage, slide);
}

static double working_line_height(const Handout *paper, const DerivedLine *line, double width) {
    return fmax(paragraph_height(&paper->list, NOTE, line->note.text,
                                 NOTE_SHARE * paper->room.w - NOTE_SPACE),
                maths_height(&paper->list, BODY, line->maths.text, width)) +
           4;
}

// Each line's words stand to the left of it.
static void write_working(Handout *paper, const Derivation *working) {
    const double width = (1 - NOTE_SHARE) * paper->room.w;
    for (int i = 0; i < working->count; i++) {
        const DerivedLine *line = &working->lines[i];
        const double height = working_line_height(paper, line, width);
        need(paper, height);
        Rect row = cut_top(&paper->room, height);
        draw_maths(&paper->list, paper->theme, cut_right(&row, width), BODY, &line->maths, NULL);
        cut_right(&row, NOTE_SPACE);
        cut_top(&row, 2);
        draw_paragraph(&paper->list, row, NOTE, paper->theme->soft, line->note.text);
    }
    cut_top(&paper->room, working->count > 0 ? BLOCK_GAP : 0);
}

// A question about the true meeting is worked by a method that is exact, whatever the slide shows.
static void write_key_working(Handout *paper, const Slide *slide, const Stage *stage) {
    const bool asked = slide->question == QUESTION_NUMBER || slide->question == QUESTION_AIM ||
                       (slide->question == QUESTION_NONE && scene_is_journey(&slide->scene) &&
                        slide_has_panels(slide));
    if (!asked || stage->history || !view_shows_own_shot(&slide->scene.view) ||
        slide->panels[SLIDE_STEPS])
        return;
    Derivation working;
    Scene exact = paper->scene;
    const char *answer = slide_words(slide, WORDING_ANSWER);
    const bool of_truth = slide->question == QUESTION_AIM ||
                          placeholder_uses(answer, FACT_TRUE_TIME) ||
                          placeholder_uses(answer, FACT_TRUE_LEAD);
    if (of_truth && !rules_are_steady(&exact.rules))
        return;
    if (of_truth && !stage->study->solver->careful && stage->study->goal == GOAL_MEET)
        exact.rules.solver.solver =
            solver_for(slide->question == QUESTION_AIM ? ROLE_SAFE_ANGLE : ROLE_SAFE_FORMULA);
    Study *study = study_new();
    study_sketch(study, &exact);
    derivation_of(study, &working);
    study_free(study);
    write_working(paper, &working);
}

// `brief`: a question's own words have been printed before.
static void write_whole(Handout *paper, int index, bool brief, bool key) {
    const Slide *slide = paper->lesson->slides[index];
    const Stage stage = stage_for(paper, slide, false);
    Block block = {.figure = slide_has_panels(slide)};
    add_heading(&stage, slide, index, brief ? slide_ask(slide) : slide_shown(slide, WORDING_TITLE),
                &block.heading);
    if (!brief)
        add_words(&stage, slide, slide_shown(slide, WORDING_TEXT), &block.above);
    text_add(&block.strong, "%s", slide_answer(slide, stage.scene, stage.studies).text);
    if (slide_has_reveal(slide))
        slide_conclusion(slide, stage.scene, stage.studies, &block.below);
    write_block(paper, &block, &stage, slide);
    if (brief || (key && slide->question == QUESTION_NONE))
        write_key_working(paper, slide, &stage);
}

static void write_slide(Handout *paper, int index, Printing printing, bool key) {
    const bool question = printing == PRINTING_QUESTION || printing == PRINTING_WORDS;
    if (key || printing == PRINTING_WHOLE)
        write_whole(paper, index, question, key);
    else if (question)
        write_question(paper, index, printing == PRINTING_QUESTION);
    else
        write_with_blanks(paper, index);
}

static void write_practice(Handout *paper, bool answers) {
    const Terms *terms = &paper->lesson->slides[0]->scene.terms;
    for (PracticeKind kind = 0; kind < PRACTICE_COUNT; kind++) {
        const Practice problem = practice_make(terms, paper->lesson->seed, kind);
        Block block = {.rules = answers ? 0 : 5};
        if (kind == 0)
            text_add(&block.heading, "%s", tr("Practice"));
        if (kind == 0 && !answers)
            text_add(&block.above, "%s\n\n", practice_preamble(terms).text);
        // Translators: the number of a practice problem.
        const Label number = say_plain_label("P{n}.", AS_COUNT("n", kind + 1));
        text_add(&block.below, "%s %s", number.text,
                 answers ? problem.answer.text : problem.question.text);
        write_block(paper, &block, NULL, NULL);
    }
}

static void write_name_line(Handout *paper) {
    static const struct {
        const char *name;
        double share;
    } parts[] = {{N_("Name"), 0.62}, {N_("Date"), 1}};
    Rect row = cut_top(&paper->room, RULE_PITCH);
    for (int i = 0; i < COUNT(parts); i++) {
        Rect part = cut_left(&row, row.w * parts[i].share);
        cut_left(&part, draw_text_in(&paper->list, part, ALIGN_LEFT, BODY, paper->theme->ink,
                                     tr(parts[i].name))
                                .w +
                            8);
        draw_line(&paper->list, vec(part.x, rect_bottom(part) - 8),
                  vec(rect_right(part), rect_bottom(part) - 8), pen_solid(0.8, paper->theme->soft));
        cut_left(&row, 20);
    }
    cut_top(&paper->room, BLOCK_GAP / 2);
}

static bool has_key(const Lesson *lesson) {
    bool any = !lesson->no_practice;
    for (int i = 0; i < lesson->count; i++)
        any |= lesson_printing(lesson, i) != PRINTING_WHOLE;
    return any;
}

static void write_title(Handout *paper, const char *title, const char *summary) {
    write_text(paper, TITLE, title);
    write_text(paper, BODY, summary);
    paper->titled = true;
    cut_top(&paper->room, BLOCK_GAP);
}

Handout *handout_new(const Lesson *lesson, bool answers, Printer *printer) {
    Handout *paper = NEW(Handout, 1);
    *paper = (Handout){.printer = printer,
                       .lesson = lesson,
                       .theme = theme_get(THEME_PRINT),
                       .answers = answers && has_key(lesson),
                       .studies = studies_new()};
    return paper;
}

void handout_free(Handout *paper) {
    studies_free(paper->studies);
    draw_free(&paper->list);
    free(paper);
}

// The key goes through the same parts as the handout: each slide, then the practice problems.
bool handout_advance(Handout *paper) {
    const Lesson *lesson = paper->lesson;
    const int index = paper->part % (lesson->count + 1);
    const bool key = paper->part > lesson->count, practice = index == lesson->count;
    const Printing printing = practice ? PRINTING_WHOLE : lesson_printing(lesson, index);
    const bool slide = !practice && printing != (key ? PRINTING_WHOLE : PRINTING_KEY_ONLY);
    if (slide && !prepare(paper, lesson->slides[index]))
        return true;
    if (index == 0) {
        (key ? turn_page : begin_page)(paper);
        if (!key)
            write_name_line(paper);
        write_title(paper, key ? tr("Answer key") : lesson_title(lesson),
                    key ? "" : lesson_summary(lesson));
    }
    if (slide)
        write_slide(paper, index, printing, key);
    if (practice && !lesson->no_practice)
        write_practice(paper, key);
    if (++paper->part == handout_total(paper))
        end_page(paper);
    return !paper->failed;
}

int handout_done(const Handout *paper) {
    return paper->part;
}

int handout_total(const Handout *paper) {
    return (paper->lesson->count + 1) * (paper->answers ? 2 : 1);
}
