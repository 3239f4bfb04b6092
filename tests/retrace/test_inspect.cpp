#include "core/session/inspecting.h"
#include "tests/support/harness.h"

#include <numeric>

using namespace framelane;
using namespace framelane::testing;

namespace {

Inspected inspected(const Path& trace, const Message& job, const EngineOptions& options = {})
{
    EngineClient engine(trace, options);
    return inspect(std::bind_front(&EngineClient::run, &engine), job);
}

const Image& imageIn(const Inspected& answer, ImagePart::Of of)
{
    const ImagePart* part = answer.find(of);
    if (!part || !part->problem.empty())
        throw Error("no image: {}", part ? part->problem : "none was sent");
    return part->image;
}

const StateValue& valueNamed(const std::vector<StateValue>& values, std::string_view name)
{
    const auto found = std::ranges::find(values, name, &StateValue::name);
    if (found == values.end())
        throw Error("there is no {}", name);
    return *found;
}

std::string textNamed(const std::vector<StateValue>& values, std::string_view name)
{
    return textOf(valueNamed(values, name), valueNamed(values, name).values);
}

/// Opens a window of 64x64 pixels, and makes a shader program current. `version` is that of GLSL.
GLuint start(TraceBuilder& t, int version, const std::string& fragment)
{
    const bool isEs = version == 100 || version == 300;
    if (isEs)
        t.openEglWindow(version == 100 ? 2 : 3);
    else
        t.openWindow(64, 45);
    const std::string head =
        fmt::format("#version {}{}\n{}", version, version == 300 ? " es" : "", isEs ? "precision highp float;\n" : "");
    const GLuint program = 900;
    t.call("glCreateProgram", {}, program);
    t.call(
        "glAttachShader",
        {program, t.compile(GL_VERTEX_SHADER, head + (version == 100 ? "attribute" : "in") +
                                                  " vec3 corner; void main() { gl_Position = vec4(corner, 1.0); }")});
    t.call("glAttachShader",
           {program,
            t.compile(GL_FRAGMENT_SHADER,
                      head + (version == 100 ? "#define colour gl_FragColor\n" : "out vec4 colour;\n") + fragment)});
    t.call("glBindAttribLocation", {program, 0, "corner"});
    t.call("glLinkProgram", {program});
    t.call("glUseProgram", {program});
    if (!isEs)
        t.call("glBindVertexArray", {t.generate("glGenVertexArrays")});
    t.call("glBindBuffer", {GL_ARRAY_BUFFER, t.generate("glGenBuffers")});
    t.call("glVertexAttribPointer", {0, 3, GL_FLOAT, GL_FALSE, 0, nullptr});
    t.call("glEnableVertexAttribArray", {0});
    return program;
}

/// Draws the part of the viewport that is left of `right`, which goes from -1 to 1.
CallNumber drawBand(TraceBuilder& t, float right, float depth)
{
    t.call("glBufferData",
           {GL_ARRAY_BUFFER, 48, blob<float>({-1, -1, depth, right, -1, depth, -1, 1, depth, right, 1, depth}),
            GL_STREAM_DRAW});
    return t.call("glDrawArrays", {GL_TRIANGLE_STRIP, 0, 4});
}

Path finish(TraceBuilder& t, int version)
{
    if (version == 100 || version == 300)
        t.swapEgl();
    else
        t.swap();
    return t.save();
}

/// GLSL ES 1.00 stands for a driver that has nothing newer than OpenGL ES 2.0.
EngineOptions driverFor(int version)
{
    return version == 100 ? EngineOptions{{.environment = {"MESA_GLES_VERSION_OVERRIDE=2.0"}}} : EngineOptions();
}

const std::string white = "void main() { colour = vec4(1.0); }";

/// A texture of one family of formats, and what its texel at the bottom left holds.
struct Upload {
    const char* name;
    GLenum format, layout, type; ///< `layout` is 0 for a compressed format
    Given data;                  ///< One texel, or one block of 4x4
    std::string texel;
    std::vector<int> versions = {450, 300};
    const char* prefix = "";
};

const std::vector<Upload>& uploads()
{
    using Bytes = std::vector<std::uint8_t>;
    static const std::vector<Upload> all = {
        {"RGBA8", GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, blob(Bytes{1, 2, 3, 4}), "R 1  G 2  B 3  A 4", {450, 300, 100}},
        {"R8", GL_R8, GL_RED, GL_UNSIGNED_BYTE, blob(Bytes{77}), "R 77"},
        {"sRGB", GL_SRGB8, GL_RGB, GL_UNSIGNED_BYTE, blob(Bytes{3, 100, 250}), "R 3  G 100  B 250"},
        {"luminance",
         GL_LUMINANCE_ALPHA,
         GL_LUMINANCE_ALPHA,
         GL_UNSIGNED_BYTE,
         blob(Bytes{9, 200}),
         "L 9  A 200",
         {300, 100}},
        {"alpha", GL_ALPHA, GL_ALPHA, GL_UNSIGNED_BYTE, blob(Bytes{31}), "A 31", {300, 100}},
        {"565", GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, blob<std::uint16_t>({0xf81f}), "R 1  G 0  B 1"},
        {"snorm", GL_RG8_SNORM, GL_RG, GL_BYTE, blob<std::int8_t>({-127, 127}), "R -1  G 1"},
        {"half", GL_RG16F, GL_RG, GL_FLOAT, blob<float>({-2.5, 1024}), "R -2.5  G 1024"},
        {"float", GL_RGB32F, GL_RGB, GL_FLOAT, blob<float>({1e20F, -0.1F, 3}), "R 1e+20  G -0.1  B 3"},
        {"shared exponent", GL_RGB9_E5, GL_RGB, GL_FLOAT, blob<float>({4, 0.5, 2}), "R 4  G 0.5  B 2"},
        {"signed", GL_R16I, GL_RED_INTEGER, GL_SHORT, blob<std::int16_t>({-30000}), "R -30000", {450, 300}, "i"},
        {"unsigned",
         GL_RGB32UI,
         GL_RGB_INTEGER,
         GL_UNSIGNED_INT,
         blob<GLuint>({4'000'000'001, 1, 2}),
         "R 4000000001  G 1  B 2",
         {450, 300},
         "u"},
        {"depth", GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, blob<float>({0.3F}), "D 0.3"},
        // Both colours of the block are pure red.
        {"S3TC",
         GL_COMPRESSED_RGB_S3TC_DXT1_EXT,
         0,
         0,
         blob(Bytes{0, 0xf8, 0, 0xf8, 0, 0, 0, 0}),
         "R 255  G 0  B 0",
         {450, 300, 100}},
        {"RGTC", GL_COMPRESSED_RED_RGTC1, 0, 0, blob(Bytes{90, 10, 0, 0, 0, 0, 0, 0}), "R 90", {450}},
        // The base colour is 0x88, 0x44, 0x22, and the smallest modifier adds 2.
        {"ETC2", GL_COMPRESSED_SRGB8_ETC2, 0, 0, blob(Bytes{0x88, 0x44, 0x22, 0, 0, 0, 0, 0}), "R 138  G 70  B 36"}};
    return all;
}

void addVersions(const std::vector<int>& versions = {450, 300, 100})
{
    QTest::addColumn<int>("version");
    for (const int version : versions)
        QTest::addRow("GLSL %d", version) << version;
}

/// Three bands that test depth: a half, then a nearer quarter, and then the whole window behind both.
std::array<CallNumber, 3> drawThreeBands(TraceBuilder& t)
{
    t.call("glClear", {GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT});
    t.call("glEnable", {GL_DEPTH_TEST});
    const CallNumber half = drawBand(t, 0, 0);
    const CallNumber quarter = drawBand(t, -0.5, -0.5);
    return {half, quarter, drawBand(t, 1, 0.5)};
}

} // namespace

/// Tests the images, the state and the pictures of a frame that the engine reads, on a real driver. Runs on the main
/// thread.
class TestInspect : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void texelsAreThoseThatWereUploaded_data()
    {
        QTest::addColumn<std::size_t>("index");
        QTest::addColumn<int>("version");
        for (std::size_t index = 0; index < uploads().size(); ++index) {
            for (const int version : uploads()[index].versions)
                QTest::addRow("%s, GLSL %d", uploads()[index].name, version) << index << version;
        }
    }

    void texelsAreThoseThatWereUploaded()
    {
        QFETCH(std::size_t, index);
        QFETCH(int, version);
        const Upload& upload = uploads()[index];
        TraceBuilder t;
        start(t, version,
              fmt::format("uniform highp {}sampler2D image; void main() {{ colour = vec4({}(image, vec2(0.0))); }}",
                          upload.prefix, version == 100 ? "texture2D" : "texture"));
        t.call("glBindTexture", {GL_TEXTURE_2D, t.generate("glGenTextures")});
        if (upload.layout) {
            t.call("glTexImage2D", {GL_TEXTURE_2D, 0, upload.format, 4, 4, 0, upload.layout, upload.type, nullptr});
            t.call("glTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, 1, 1, upload.layout, upload.type, upload.data});
        } else {
            t.call("glCompressedTexImage2D",
                   {GL_TEXTURE_2D, 0, upload.format, 4, 4, 0, upload.data.bytes.size(), upload.data});
        }
        const CallNumber draw = drawBand(t, 1, 0);
        const Inspected answer =
            inspected(finish(t, version), InspectJob{.call = draw, .image = "image"}, driverFor(version));
        QCOMPARE(textOfTexel(imageIn(answer, ImagePart::Of::After), 12), upload.texel);
    }

    void eachLevelAndFaceIsReadByItself_data() { addVersions(); }
    void eachLevelAndFaceIsReadByItself()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version,
              fmt::format("uniform samplerCube sky; void main() {{ colour = {}(sky, vec3(1.0)); }}",
                          version == 100 ? "textureCube" : "texture"));
        t.call("glBindTexture", {GL_TEXTURE_CUBE_MAP, t.generate("glGenTextures")});
        t.call("glPixelStorei", {GL_UNPACK_ALIGNMENT, 1});
        // Formats that cannot be drawn to, so that they are not read through a framebuffer on OpenGL ES.
        const GLenum format = version == 450 ? GL_RED : GL_LUMINANCE;
        for (int image = 0; image < 18; ++image) {
            std::vector<std::uint8_t> texels(16);
            std::iota(texels.begin(), texels.end(), 10 * image);
            t.call("glTexImage2D", {GL_TEXTURE_CUBE_MAP_POSITIVE_X + image % 6, image / 6, format, 4 >> image / 6,
                                    4 >> image / 6, 0, format, GL_UNSIGNED_BYTE, blob(texels)});
        }
        const CallNumber draw = drawBand(t, 1, 0);
        EngineClient engine(finish(t, version), driverFor(version));
        for (std::uint8_t face = 0; face < 6; ++face) {
            const Inspected answer = inspect(std::bind_front(&EngineClient::run, &engine),
                                             InspectJob{.call = draw, .image = "sky", .level = 1, .layer = face});
            const auto first = static_cast<char>(60 + 10 * face);
            QCOMPARE(imageIn(answer, ImagePart::Of::After).texels,
                     (std::string{char(first + 2), char(first + 3), first, char(first + 1)}));
            QCOMPARE(answer.inspection.textures.at(0).bytes, 6 * (16 + 4 + 1));
        }
    }

    void aLayerOfAnArrayIsReadByItself_data() { addVersions({450, 300}); }
    void aLayerOfAnArrayIsReadByItself()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, "uniform highp sampler2DArray image; void main() { colour = texture(image, vec3(0.0)); }");
        t.call("glBindTexture", {GL_TEXTURE_2D_ARRAY, t.generate("glGenTextures")});
        t.call("glTexImage3D", {GL_TEXTURE_2D_ARRAY, 0, GL_RGB9_E5, 1, 1, 3, 0, GL_RGB, GL_FLOAT,
                                blob<float>({1, 1, 1, 2, 4, 8, 3, 3, 3})});
        const CallNumber draw = drawBand(t, 1, 0);
        const Inspected answer = inspected(finish(t, version), InspectJob{.call = draw, .image = "image", .layer = 1});
        QCOMPARE(textOfTexel(imageIn(answer, ImagePart::Of::After), 0), "R 2  G 4  B 8");
    }

    void multisampledAttachmentsAreResolved_data() { addVersions({450, 300}); }
    void multisampledAttachmentsAreResolved()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, white);
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, t.generate("glGenFramebuffers")});
        for (const auto& [point, format] :
             {std::pair(GL_COLOR_ATTACHMENT0, GL_RGBA8), {GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8}}) {
            const GLuint image = t.generate("glGenRenderbuffers");
            t.call("glBindRenderbuffer", {GL_RENDERBUFFER, image});
            t.call("glRenderbufferStorageMultisample", {GL_RENDERBUFFER, 4, format, 64, 64});
            t.call("glFramebufferRenderbuffer", {GL_FRAMEBUFFER, point, GL_RENDERBUFFER, image});
        }
        t.call("glClearStencil", {0xa5});
        t.call("glClear", {GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT});
        t.call("glEnable", {GL_DEPTH_TEST});
        const CallNumber draw = drawBand(t, 1 / 64.0F, -0.5); // Its edge halves the pixels of column 32.
        const Inspected answer = inspected(finish(t, version), InspectJob{.call = draw, .wantsAllImages = true});
        VERIFY_NEAR(answer.images.at(0).image.at(32), 127.5, 1);
        VERIFY_NEAR(answer.images.at(1).image.at(0), 0.25, 1e-6);
        QCOMPARE(answer.images.at(2).image.at(0), 0xa5);
    }

    void aLargeImageComesWholeThoughInParts()
    {
        TraceBuilder t;
        t.openWindow(2048);
        const CallNumber clear = t.clear(0, 1, 0);
        t.swap();
        int parts = 0;
        EngineClient engine(t.save(), {});
        const Inspected answer = inspect(
            [&](const Message& job, const MessageHandler& handle) {
                engine.run(job, [&](Message message) {
                    parts += std::holds_alternative<ImagePart>(message) ? 1 : 0;
                    handle(std::move(message));
                });
            },
            InspectJob{.call = clear, .image = ""});
        QCOMPARE(parts, 4);
        QCOMPARE(imageIn(answer, ImagePart::Of::After).at(2048 * 2048 - 1, 1), 255);
    }

    void aDrawThatChangesNoColourStillTouchesPixels_data() { addVersions(); }
    void aDrawThatChangesNoColourStillTouchesPixels()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, white);
        t.call("glColorMask", {GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE});
        const CallNumber behind = drawThreeBands(t)[2];
        const Inspected answer = inspected(
            finish(t, version), InspectJob{.call = behind, .image = "", .wantsBefore = true, .wantsTouched = true},
            driverFor(version));
        QVERIFY(imageIn(answer, ImagePart::Of::Before) == imageIn(answer, ImagePart::Of::After));
        const Image& touched = imageIn(answer, ImagePart::Of::Touched);
        QCOMPARE(totalsOf(touched).first, 32 * 64);
        QCOMPARE(std::pair(touched.at(31), touched.at(32)), std::pair(0.0, 1.0));
    }

    void aRedrawAtTheSameSixteenBitDepthPasses()
    {
        TraceBuilder t;
        start(t, 450, white);
        const GLuint depth = t.generate("glGenRenderbuffers");
        t.call("glBindRenderbuffer", {GL_RENDERBUFFER, depth});
        t.call("glRenderbufferStorage", {GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, 64, 64});
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, t.generate("glGenFramebuffers")});
        t.call("glFramebufferRenderbuffer", {GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth});
        t.call("glClear", {GL_DEPTH_BUFFER_BIT});
        t.call("glEnable", {GL_DEPTH_TEST});
        t.call("glBufferData",
               {GL_ARRAY_BUFFER, 36, blob<float>({-1, -1, -0.3, 3, -1, 0.7, -1, 3, 0.1}), GL_STATIC_DRAW});
        t.drawScreen();
        const CallNumber less = t.drawScreen();
        t.call("glDepthFunc", {GL_LEQUAL});
        const CallNumber lessOrEqual = t.drawScreen();
        const Path trace = finish(t, 450);
        // A depth that lies just between two of the target's can round either way.
        for (const auto& [draw, pixels] : {std::pair(less, 0), {lessOrEqual, 64 * 64}})
            VERIFY_NEAR(totalsOf(imageIn(inspected(trace, InspectJob{.call = draw, .wantsTouched = true}),
                                         ImagePart::Of::Touched))
                            .first,
                        pixels, 64);
    }

    void theWireframeHasEdgesAndNoFaces_data() { addVersions(); }
    void theWireframeHasEdgesAndNoFaces()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, white);
        const CallNumber draw = drawBand(t, 1, 0);
        const Inspected answer =
            inspected(finish(t, version), InspectJob{.call = draw, .wantsWireframe = true}, driverFor(version));
        const Image& lines = imageIn(answer, ImagePart::Of::Wireframe);
        QVERIFY(lines.at(20 * 64 + 20) > 0);
        QCOMPARE(lines.at(20 * 64 + 40), 0);
    }

    void overdrawCountsTheFragmentsThatPass_data() { addVersions(); }
    void overdrawCountsTheFragmentsThatPass()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, white);
        const auto [half, quarter, behind] = drawThreeBands(t);
        const Inspected answer = inspected(
            finish(t, version), OverdrawJob{{}, {{quarter, 16 * 64 * 5}, {behind, 32 * 64}}}, driverFor(version));
        const Image& overdraw = imageIn(answer, ImagePart::Of::Overdraw);
        QCOMPARE((std::array{overdraw.at(8), overdraw.at(24), overdraw.at(40)}), (std::array{2.0, 1.0, 1.0}));
        const Image& cost = imageIn(answer, ImagePart::Of::Cost);
        QCOMPARE((std::array{cost.at(8), cost.at(24), cost.at(40)}), (std::array{5.0, 0.0, 1.0}));
    }

    void overdrawCountsMoreFragmentsThanAStencilHolds()
    {
        TraceBuilder t;
        t.openWindow(32, 33);
        t.useProgram(fragments::red);
        t.call("glDrawArraysInstanced", {GL_TRIANGLES, 0, 3, 3000});
        t.call("glEnable", {GL_SCISSOR_TEST});
        t.call("glScissor", {0, 0, 8, 32});
        t.call("glDrawArraysInstanced", {GL_TRIANGLES, 0, 3, 255});
        t.swap();
        const Path trace = t.save();
        const Inspected answer = inspected(trace, OverdrawJob());
        const Image& overdraw = imageIn(answer, ImagePart::Of::Overdraw);
        QCOMPARE(overdraw.at(0), 3255.0);
        QCOMPARE(overdraw.at(8), 3000.0);
        const std::vector<PixelEvent> events = inspected(trace, PixelJob{{}, 12, 0}).history.events;
        QCOMPARE(events.front().fragments, 3000U);
        QCOMPARE(textOfTexel(events.front().colour, 0).substr(0, 15).c_str(), "R 255  G 0  B 0");
    }

    void overdrawOfEachOfTheDemosPassesAgreesWithOcclusionQueries()
    {
        const Profile profile = profileOf(demoTrace(), {NumberSet::of(20, 20)});
        const GpuLane& lane = profile.contexts.at(0);
        EngineClient engine(demoTrace(), {});
        int compared = 0;
        for (const Span& pass : lane.passes) {
            std::int64_t pixels = 0;
            for (std::size_t index = pass.firstDraw; index < pass.endDraw; ++index)
                pixels += lane.draws[index].work == GpuWork::Draw ? lane.draws[index].pixels : 0;
            const auto callOf = [&](std::size_t index) { return profile.calls[lane.draws[index].row].number; };
            if (pixels <= 0)
                continue;
            const OverdrawJob job{
                {20, callOf(pass.firstDraw), NumberSet::of(callOf(pass.firstDraw), callOf(pass.endDraw - 1))}};
            VERIFY_NEAR(
                totalsOf(imageIn(inspect(std::bind_front(&EngineClient::run, &engine), job), ImagePart::Of::Overdraw))
                    .first,
                pixels, pixels / 1000);
            ++compared;
        }
        QVERIFY(compared >= 3);
    }

    void aDisplayListThatMovesIsCountedWhereItDrew()
    {
        TraceBuilder t;
        t.openWindow();
        t.call("glNewList", {1, GL_COMPILE});
        t.call("glRectf", {-1.0F, -1.0F, -0.5F, 1.0F});
        t.call("glTranslatef", {0.5F, 0.0F, 0.0F});
        t.call("glEndList");
        t.swap();
        t.call("glCallList", {1});
        t.call("glCallList", {1});
        t.swap();
        const Image overdraw = imageIn(inspected(t.save(), OverdrawJob{{1}}), ImagePart::Of::Overdraw);
        QCOMPARE((std::array{overdraw.at(8), overdraw.at(24), overdraw.at(40)}), (std::array{1.0, 1.0, 0.0}));
    }

    void aPixelsHistorySaysWhichTestRejectedEachDraw_data() { addVersions({450, 300}); }
    void aPixelsHistorySaysWhichTestRejectedEachDraw()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, white);
        drawThreeBands(t); // The second band misses the pixel.
        t.call("glStencilFunc", {GL_EQUAL, 1, 0xff});
        t.call("glScissor", {0, 0, 1, 1});
        t.call("glCullFace", {GL_FRONT});
        for (const GLenum test : {GL_STENCIL_TEST, GL_CULL_FACE, GL_SCISSOR_TEST}) {
            t.call("glEnable", {test});
            drawBand(t, 1, -0.9);
        }
        std::string history;
        for (const PixelEvent& event : inspected(finish(t, version), PixelJob{{}, 24, 10}).history.events)
            history += fmt::format("{} {} {:.1f}; ", event.fragments ? "passed" : nameOf(event.rejection),
                                   event.colour.at(0), event.depth.at(0));
        QCOMPARE(history, "passed 0 1.0; passed 255 0.5; depth-test 255 0.5; stencil-test 255 0.5; culling 255 0.5; "
                          "scissor-test 255 0.5; ");
    }

    void aPixelsHistoryLacksDrawsThatAFailedConditionSkips()
    {
        TraceBuilder t;
        start(t, 450, white);
        t.call("glEnable", {GL_DEPTH_TEST});
        t.swap();
        t.call("glClear", {GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT});
        drawBand(t, 1, 0);
        const GLuint query = t.generate("glGenQueries");
        t.call("glBeginQuery", {GL_SAMPLES_PASSED, query});
        const CallNumber hidden = drawBand(t, 1, 0.5);
        t.call("glEndQuery", {GL_SAMPLES_PASSED});
        t.call("glBeginConditionalRender", {query, GL_QUERY_WAIT});
        drawBand(t, 1, -0.5);
        t.call("glEndConditionalRender");
        t.swap();
        const std::vector<PixelEvent> events = inspected(t.save(), PixelJob{{.frame = 1}, 24, 10}).history.events;
        QCOMPARE(std::pair(events.size(), events.back().call), std::pair(3UL, hidden));
    }

    void inspectingADisplayListKeepsItsFailedCondition()
    {
        TraceBuilder t;
        t.openWindow();
        t.call("glNewList", {1, GL_COMPILE});
        t.call("glRectf", {-1.0F, -1.0F, 1.0F, 1.0F});
        t.call("glEndList");
        t.clear(0, 0, 0);
        const GLuint query = t.generate("glGenQueries");
        t.call("glBeginQuery", {GL_SAMPLES_PASSED, query});
        t.call("glEndQuery", {GL_SAMPLES_PASSED});
        t.call("glBeginConditionalRender", {query, GL_QUERY_WAIT});
        const CallNumber skipped = t.call("glCallList", {1});
        t.call("glEndConditionalRender");
        t.swap();
        const Inspected answer = inspected(t.save(), InspectJob{.call = skipped, .image = "", .wantsTouched = true});
        QCOMPARE(imageIn(answer, ImagePart::Of::After).at(0), 0);
    }

    void uniformsOfOneNameInAPipelineStayApart()
    {
        TraceBuilder t;
        t.openWindow(64, 45);
        const GLuint pipeline = t.generate("glGenProgramPipelines");
        t.call("glCreateShaderProgramv",
               {GL_VERTEX_SHADER, 1,
                array({"#version 450\nuniform float scale = 2; out gl_PerVertex { vec4 gl_Position; };"
                       " void main() { gl_Position = vec4(scale); }"})},
               50);
        t.call(
            "glCreateShaderProgramv",
            {GL_FRAGMENT_SHADER, 1,
             array({"#version 450\nuniform float scale = 3; out vec4 colour; void main() { colour = vec4(scale); }"})},
            51);
        t.call("glUseProgramStages", {pipeline, GL_VERTEX_SHADER_BIT, 50});
        t.call("glUseProgramStages", {pipeline, GL_FRAGMENT_SHADER_BIT, 51});
        t.call("glBindProgramPipeline", {pipeline});
        t.drawScreen();
        const CallNumber second = t.drawScreen();
        t.swap();
        std::string listed;
        for (const StateValue& uniform :
             inspected(t.save(), InspectJob{.call = second, .wantsState = true}).inspection.uniforms)
            listed += fmt::format("{} = {}{}; ", uniform.name, uniform.values.at(0),
                                  uniform.previous.empty() ? "" : ", changed");
        QCOMPARE(listed, "scale = 2; scale (program 51) = 3; ");
    }

    void aPixelOutsideTheTargetIsAnError()
    {
        TraceBuilder t;
        t.openWindow();
        t.clear(0, 0, 0);
        t.swap();
        VERIFY_CONTAINS(errorOf([&] { inspected(t.save(), PixelJob{{}, 64, 0}); }),
                        "no pixel 64,0: the target has 64x64");
    }

    void stateHasItsDefaultAndTheCallThatChangedIt_data() { addVersions(); }
    void stateHasItsDefaultAndTheCallThatChangedIt()
    {
        QFETCH(int, version);
        TraceBuilder t;
        const GLuint program = start(t, version, "uniform mat2 turn; void main() { colour = vec4(turn[0], turn[1]); }");
        t.call("glGetUniformLocation", {program, "turn"}, 7);
        t.call("glDepthFunc", {GL_GREATER});
        const CallNumber before = drawBand(t, 1, 0);
        const CallNumber blend = t.call("glBlendFunc", {GL_ZERO, GL_SRC_ALPHA});
        const CallNumber uniform = t.call("glUniformMatrix2fv", {7, 1, GL_FALSE, array({1.0F, 2.0F, 3.0F, 4.0F})});
        t.call("glBlendFunc", {GL_ZERO, GL_SRC_ALPHA});
        const CallNumber draw = drawBand(t, 1, 0);
        const Inspection seen =
            inspected(finish(t, version), InspectJob{.call = draw, .wantsState = true}, driverFor(version)).inspection;
        QCOMPARE(seen.previousDraw, before);
        const StateValue& factor = valueNamed(seen.state, "GL_BLEND_SRC_RGB");
        QCOMPARE(textOf(factor, factor.previous) + " " + textOf(factor, factor.values), "GL_ONE GL_ZERO");
        QCOMPARE(factor.setBy, blend);
        const StateValue& function = valueNamed(seen.state, "GL_DEPTH_FUNC");
        QVERIFY(function.initial == std::vector<double>{GL_LESS} && !function.setBy);
        QCOMPARE(textNamed(seen.state, "GL_CURRENT_PROGRAM"), std::to_string(program));
        QCOMPARE(textNamed(seen.uniforms, "turn"), "1, 3\n2, 4");
        QCOMPARE(valueNamed(seen.uniforms, "turn").setBy, uniform);
    }

    void aUniformBlockIsReadFromItsBuffer_data() { addVersions({450, 300}); }
    void aUniformBlockIsReadFromItsBuffer()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version,
              "layout(std140) uniform Look { float gains[2]; layout(row_major) mat2 turn; };"
              "void main() { colour = vec4(turn[0], gains[0], gains[1]); }");
        std::vector<float> values(64 + 16);
        std::iota(values.begin(), values.end(), -64.0F);
        const GLuint buffer = t.generate("glGenBuffers");
        t.call("glBindBuffer", {GL_UNIFORM_BUFFER, buffer});
        t.call("glBufferData", {GL_UNIFORM_BUFFER, values.size() * 4, blob(values), GL_STATIC_DRAW});
        t.call("glBindBufferRange", {GL_UNIFORM_BUFFER, 0, buffer, 256, 64});
        const CallNumber draw = drawBand(t, 1, 0);
        const Inspection seen = inspected(finish(t, version), InspectJob{.call = draw, .wantsState = true}).inspection;
        QCOMPARE(textNamed(seen.uniforms, "gains[1]"), "4");
        QCOMPARE(textNamed(seen.uniforms, "turn"), "8, 9\n12, 13");
        QCOMPARE(std::pair(seen.buffers.back().use, seen.buffers.back().name),
                 std::pair(std::string("Look"), std::uint64_t{buffer}));
    }

    void theFirstVerticesFollowTheIndices_data() { addVersions(); }
    void theFirstVerticesFollowTheIndices()
    {
        QFETCH(int, version);
        TraceBuilder t;
        start(t, version, white);
        t.call("glBufferData",
               {GL_ARRAY_BUFFER, 16, blob<std::int16_t>({0, 0, 0, 32767, 0, 0, 0, -32767}), GL_STATIC_DRAW});
        t.call("glVertexAttribPointer", {0, 1, GL_SHORT, GL_TRUE, 4, pointer(2)});
        t.call("glBindBuffer", {GL_ELEMENT_ARRAY_BUFFER, t.generate("glGenBuffers")});
        t.call("glBufferData", {GL_ELEMENT_ARRAY_BUFFER, 8, blob<std::uint16_t>({9, 3, 1, 2}), GL_STATIC_DRAW});
        const CallNumber draw = t.call("glDrawElements", {GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, pointer(2)});
        const Inspection seen =
            inspected(finish(t, version), InspectJob{.call = draw, .wantsState = true}, driverFor(version)).inspection;
        QCOMPARE(seen.indices, (std::vector<std::uint32_t>{3, 1, 2}));
        QCOMPARE(seen.inputs.at(0).values, (std::vector<double>{-1, 1, 0}));
    }

    void aTextureThatIsBoundButNotUsedIsListedLast()
    {
        TraceBuilder t;
        t.openWindow(32, 33);
        const GLuint used = t.makeTexture(8, 0);
        t.call("glActiveTexture", {GL_TEXTURE5});
        const GLuint idle = t.makeTexture(4, 0xff030201);
        t.useProgram(fragments::textured);
        const CallNumber draw = t.drawScreen();
        t.swap();
        const Inspected answer = inspected(t.save(), InspectJob{.call = draw, .image = "GL_TEXTURE5.GL_TEXTURE_2D"});
        std::vector<std::pair<std::uint64_t, bool>> listed;
        for (const Resource& texture : answer.inspection.textures)
            listed.emplace_back(texture.name, texture.isIdle);
        QCOMPARE(listed, (decltype(listed){{used, false}, {idle, true}}));
        QCOMPARE(textOfTexel(imageIn(answer, ImagePart::Of::After), 0).c_str(), "R 1  G 2  B 3  A 255");
    }

    void aWindowsFrameReachesBackOverAnotherWindowsSwap()
    {
        TraceBuilder t;
        const std::array contexts = {t.openWindow(40), t.openWindow(64)};
        for (int frame = 0; frame < 2; ++frame) {
            for (const std::uint64_t context : contexts) {
                t.makeCurrent(context);
                for (int draw = 0; draw < (context == contexts[0] ? 1 : 3); ++draw)
                    t.call("glRectf", {-1.0F, -1.0F, 1.0F, 1.0F});
            }
            for (const std::uint64_t context : contexts) {
                t.makeCurrent(context);
                t.swap();
            }
        }
        const Path trace = t.save();
        for (const auto& [frame, side, draws] : {std::tuple(2U, 40U, 1.0), {3U, 64U, 3.0}}) {
            const Inspected answer = inspected(trace, OverdrawJob{{frame}});
            const Image& overdraw = imageIn(answer, ImagePart::Of::Overdraw);
            QCOMPARE(std::pair(overdraw.width, overdraw.at(0)), std::pair(side, draws));
        }
    }

    void aTextureIsReadOnlyByTheDrawsThatSampleIt()
    {
        TraceBuilder t;
        t.openWindow(32, 43);
        const GLuint texture = t.makeTexture(8, 0);
        t.call("glObjectLabel", {GL_TEXTURE, texture, 5, "grass"});
        t.useProgram(fragments::red);
        t.swap();
        const CallNumber upload =
            t.call("glTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, blob<GLuint>({1})});
        t.drawScreen();
        t.useProgram(fragments::textured);
        const CallNumber draw = t.drawScreen();
        t.swap();
        const Resource seen =
            inspected(t.save(), InspectJob{.call = draw, .wantsState = true}).inspection.textures.at(0);
        QCOMPARE(std::pair(seen.label, seen.bytes), std::pair(std::string("grass"), std::int64_t{256}));
        QCOMPARE(std::pair(seen.writers, seen.readers), std::pair(std::vector{upload}, std::vector{draw}));
    }

    void inspectingLeavesLaterTurnsAsTheyWere()
    {
        EngineClient engine(demoTrace(), {});
        const LoopJob job{.target = {.frame = 20}, .warmUpTurns = 0, .turns = 1};
        const Looped before = loop(engine, job);
        for (std::size_t index = 0; index < before.results.ready.draws.size(); index += 3)
            inspect(std::bind_front(&EngineClient::run, &engine),
                    InspectJob{.call = before.results.ready.draws[index].call,
                               .wantsState = true,
                               .wantsAllImages = true,
                               .wantsTouched = true,
                               .wantsWireframe = true});
        const Looped after = loop(engine, job);
        QVERIFY(after.pictures == before.pictures);
        QCOMPARE(after.noteText, "");
    }

    void theCommandSavesValuesAndPictures()
    {
        TraceBuilder t;
        start(t, 450, white);
        const CallNumber draw = drawThreeBands(t)[1];
        const Path folder = scratchFile("images");
        const Outcome outcome = cli({"inspect", finish(t, 450), "--call", std::to_string(draw), "--images", folder});
        VERIFY_CONTAINS(outcome.output, "GL_DEPTH_TEST = GL_TRUE");
        const std::string touched = contentsOf(folder / "touched.npy");
        VERIFY_CONTAINS(touched.substr(10, 100), "'shape': (64, 64, 1)");
        QCOMPARE(std::count(touched.begin() + 128, touched.end(), 1), 16 * 64);
        QVERIFY(contentsOf(folder / "after-GL_DEPTH.png").starts_with("\x89PNG"));
    }
};

QTEST_GUILESS_MAIN(TestInspect)
#include "test_inspect.moc"
