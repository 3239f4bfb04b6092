#pragma once

#include <string>

namespace demo::shaders {

inline const std::string mesh = R"(layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
uniform mat4 model;
uniform mat4 camera;
out vec3 world;
out vec3 normal;

void main()
{
    world = vec3(model * vec4(position, 1.0));
    normal = mat3(model) * direction;
    gl_Position = camera * vec4(world, 1.0);
}
)";

inline const std::string screen = R"(out vec2 uv;

void main()
{
    // One triangle that covers the target, at the far plane.
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
)";

inline const std::string lighting = R"(in vec3 world;
in vec3 normal;
uniform vec3 eye;
uniform vec3 tint;
uniform mat4 sunlight;
uniform sampler2DShadow shadows;
out vec4 colour;

const vec3 sun = normalize(vec3(-0.6, 0.42, -0.68));

float sunlit()
{
    vec3 at = vec3(sunlight * vec4(world + 0.04 * normal, 1.0)) * 0.5 + 0.5;
    return any(greaterThan(abs(at - 0.5), vec3(0.5))) ? 1.0 : texture(shadows, at);
}

vec4 shade(vec3 albedo, float gloss)
{
    vec3 n = normalize(normal);
    vec3 view = normalize(eye - world);
    float highlight = gloss * pow(max(dot(n, normalize(sun + view)), 0.0), 48.0);
    vec3 direct = vec3(2.4, 1.4, 0.8) * sunlit() * (albedo * max(dot(n, sun), 0.0) + highlight);
    vec3 ambient = albedo * mix(vec3(0.22, 0.15, 0.16), vec3(0.26, 0.32, 0.55), n.y * 0.5 + 0.5);
    float haze = smoothstep(9.0, 34.0, distance(eye, world));
    return vec4(mix(direct + ambient, vec3(0.95, 0.5, 0.32), haze), 1.0);
}

)";

inline const std::string stone = lighting + R"(void main()
{
    colour = shade(tint * (0.92 + 0.08 * sin(world.y * 9.0)), 0.1);
}
)";

inline const std::string floor = lighting + R"(uniform sampler2D tiles;

void main()
{
    colour = shade(texture(tiles, world.xz / 8.0).rgb * tint, 0.5);
}
)";

inline const std::string marble = lighting + R"(// Folding space eight times gives the veins, and is the costly part.
float veins(vec3 p)
{
    for (int octave = 1; octave <= 8; ++octave)
        p += sin(p.yzx * float(octave) * 1.7) / float(octave);
    return smoothstep(0.0, 0.35, abs(sin(p.x + p.y)));
}

void main()
{
    colour = shade(mix(vec3(1.0, 0.75, 0.3), tint, veins(world * 1.3)), 1.5);
}
)";

inline const std::string glow = R"(in vec3 normal;
uniform vec3 tint;
out vec4 colour;

void main()
{
    colour = vec4(tint * (3.0 + normalize(normal).y), 1.0);
}
)";

inline const std::string depthOnly = "void main()\n{\n}\n";

inline const std::string clouds = R"(in vec2 uv;
uniform float time;
out vec4 colour;

void main()
{
    vec2 p = uv * vec2(7.0, 16.0) + vec2(time, 0.0);
    for (int octave = 1; octave <= 6; ++octave)
        p += sin(p.yx * float(octave) + time) / float(octave * 2);
    colour = vec4(smoothstep(0.2, 1.0, sin(p.x) * sin(p.y)));
}
)";

inline const std::string sky = R"(in vec2 uv;
uniform sampler2D clouds;
out vec4 colour;

void main()
{
    float height = smoothstep(0.55, 1.05, uv.y);
    vec3 air = mix(vec3(0.95, 0.5, 0.32), vec3(0.1, 0.13, 0.38), height);
    colour = vec4(air + vec3(0.7, 0.3, 0.25) * height * texture(clouds, uv).r * 0.5, 1.0);
}
)";

inline const std::string blur = R"(in vec2 uv;
uniform sampler2D image;
uniform vec2 stride;
uniform float threshold;
out vec4 colour;

void main()
{
    vec3 sum = vec3(0.0);
    for (int tap = -3; tap <= 3; ++tap)
        sum += max(texture(image, uv + stride * float(tap)).rgb - threshold, 0.0) * float(4 - abs(tap));
    colour = vec4(sum / 16.0, 1.0);
}
)";

inline const std::string toneMap = R"(in vec2 uv;
uniform sampler2D image;
uniform sampler2D bloom;
out vec4 colour;

void main()
{
    vec3 light = texture(image, uv).rgb + 1.2 * texture(bloom, uv).rgb;
    float vignette = 1.0 - 0.9 * dot(uv - 0.5, uv - 0.5);
    colour = vec4(sqrt(1.0 - exp(-1.1 * light * light * vignette - 0.25 * light)), 1.0);
}
)";

} // namespace demo::shaders
