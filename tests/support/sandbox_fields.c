/* Asking a sandbox for flow fields. */
#include "judge.h"

yomp_field *build_field(sandbox *s, yomp_vec2 to) {
    s->body.to = to;
    yomp_field *field;
    OK(yomp_field_create(s->world, &s->body, &field, &error));
    OK(yomp_field_refresh(field, &error));
    return field;
}

yomp_field_sample sample_field(const yomp_field *field, yomp_vec2 point) {
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    OK(yomp_field_get_sample(field, point, &sample, &error));
    return sample;
}

route follow(sandbox *s, const yomp_field *field, yomp_vec2 from) {
    s->body.from = from;
    remember_for_failure(s, NULL);
    const yomp_path *path;
    OK(yomp_query_follow_field(s->query, field, from, &path, &error));
    route way = copy_route(path);
    judge_route(s, &way);
    return way;
}

route find_by_field(sandbox *s, yomp_vec2 from, yomp_vec2 to) {
    yomp_field *field = build_field(s, to);
    route way = follow(s, field, from);
    yomp_field_destroy(field);
    return way;
}
