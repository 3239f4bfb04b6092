#include "core/base/error.h"
#include "core/base/text.h"
#include "core/session/planted_scenes.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

namespace framelane {
namespace {

/// All that `doctor` has learnt of one device.
struct Diagnosis {
    DeviceReport report;
    std::vector<PlantedDraw> planted;
    std::string whyNotPlanted; ///< Empty if the planted scenes ran
};

void runPlantedScenes(Diagnosis& diagnosis, EngineOptions engine, bool isOnlyDevice)
{
    const DeviceReport& report = diagnosis.report;
    if (!isOnlyDevice)
        engine.settings.device = std::to_string(report.index);
    try {
        diagnosis.planted = measurePlantedScenes(engine, report.device.version.starts_with("OpenGL ES"));
    } catch (const Error& error) {
        diagnosis.whyNotPlanted = error.what();
    }
}

Json diagnosisAsJson(const Diagnosis& diagnosis)
{
    const DeviceReport& report = diagnosis.report;
    Json device = {{"index", report.index}, {"name", report.name}, {"default", report.isDefault}};
    if (!report.problem.empty()) {
        device["problem"] = report.problem;
        return device;
    }
    device.update(toJson(report.device));
    device["timing"] = toJson(report.timing);
    device["counters"] = report.counters;
    for (const Property& finding : report.findings)
        device["self_test"][finding.name] = finding.value;
    if (!diagnosis.whyNotPlanted.empty())
        device["planted_problem"] = diagnosis.whyNotPlanted;
    for (const PlantedDraw& draw : diagnosis.planted)
        device["planted"].push_back({{"scene", draw.scene},
                                     {"gpu_ns", measured(draw.profiled)},
                                     {"alone_ns", measured(draw.alone)},
                                     {"error_percent", draw.error() ? Json(100 * *draw.error()) : Json()},
                                     {"pixels", measured(draw.pixelsCounted)},
                                     {"true_pixels", draw.pixelsCovered}});
    return device;
}

void printDiagnosis(const Diagnosis& diagnosis)
{
    const DeviceReport& report = diagnosis.report;
    printLine("\nDevice {}: {}{}", report.index, report.name, report.isDefault ? " (default)" : "");
    if (!report.problem.empty()) {
        printLine("  not usable: {}", report.problem);
        return;
    }
    printLine("  {}, {}\n  timing: {}. {}", report.device.renderer, report.device.version, nameOf(report.timing.method),
              report.timing.reason);
    for (const Property& finding : report.findings)
        printLine("  {}: {}", finding.name, finding.value);
    printLine("  hardware counters: {}", report.counters.empty() ? "none" : std::to_string(report.counters.size()));
    for (const std::string& name : report.counters)
        printLine("    {}", name);
    if (!diagnosis.whyNotPlanted.empty()) {
        printLine("  the planted scenes failed: {}", diagnosis.whyNotPlanted);
        return;
    }
    constexpr const char* row = "  {:36}{:>10}{:>10}{:>9}  {}";
    printLine(row, "planted scenes:", "profiled", "alone", "off by", "pixels");
    for (const PlantedDraw& draw : diagnosis.planted) {
        std::string pixels = draw.pixelsCounted == unknown ? "not counted" : "right";
        if (draw.pixelsCounted != unknown && draw.pixelsCounted != draw.pixelsCovered)
            pixels = fmt::format("{}, not {}", draw.pixelsCounted, draw.pixelsCovered);
        printLine(row, "  " + draw.scene, formatDuration(draw.profiled), formatDuration(draw.alone),
                  draw.error() ? fmt::format("{:+.0f}%", 100 * *draw.error()) : "unknown", pixels);
    }
}

} // namespace

void runDoctor(const EngineOptions& engine, bool json)
{
    std::vector<Diagnosis> diagnoses;
    EngineClient({}, engine).run(DoctorJob(), [&](const Message& message) {
        if (const auto* report = std::get_if<DeviceReport>(&message))
            diagnoses.push_back({*report});
    });
    const std::string system = diagnoses.empty() ? "" : diagnoses.front().report.system;
    if (!json)
        printLine("Framelane {} on {}", FRAMELANE_VERSION, system);
    Json devices = Json::array();
    for (Diagnosis& diagnosis : diagnoses) {
        if (diagnosis.report.problem.empty())
            runPlantedScenes(diagnosis, engine, diagnoses.size() == 1);
        devices.push_back(diagnosisAsJson(diagnosis));
        if (!json)
            printDiagnosis(diagnosis);
    }
    if (json)
        printJson({{"version", FRAMELANE_VERSION}, {"system", system}, {"devices", devices}});
}

} // namespace framelane
