#pragma once

// For types and enums only: nothing links to a GL library.
#include <GL/gl.h>
#include <GL/glext.h>

// OpenGL ES has these, and desktop GL's headers do not.
using GLclampx = GLfixed;
#define GL_HALF_FLOAT_OES 0x8D61
#define GL_TEXTURE_EXTERNAL_OES 0x8D65
#define GL_TEXTURE_CROP_RECT_OES 0x8B9D
#define GL_GPU_DISJOINT_EXT 0x8FBB
#define GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_SAMPLES_EXT 0x8D6C
