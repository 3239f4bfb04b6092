#include "core/session/encoding.h"

#include "core/formats/run_records.h"

#include "generated/core/session/protocol.pb.h"

namespace framelane {

FRAMELANE_RECORD(NumberSet::Range)
{
    FRAMELANE_FIELD(first, first);
    FRAMELANE_FIELD(last, last);
}

FRAMELANE_RECORD(NumberSet)
{
    FRAMELANE_FIELD(ranges, ranges);
}

FRAMELANE_RECORD(Property)
{
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(value, value);
}

FRAMELANE_RECORD(ReplaySettings)
{
    FRAMELANE_FIELD(device, device);
    FRAMELANE_FIELD(threads, threads);
    FRAMELANE_FIELD(samples, samples);
    FRAMELANE_FIELD(callTimeout, call_timeout);
    FRAMELANE_FIELD(environment, environment);
    FRAMELANE_FIELD(coldCache, cold_cache);
}

FRAMELANE_RECORD(Hello)
{
    FRAMELANE_FIELD(token, token);
}

FRAMELANE_RECORD(Configure)
{
    FRAMELANE_FIELD(settings, settings);
    FRAMELANE_FIELD(traceName, trace_name);
    FRAMELANE_FIELD(traceSize, trace_size);
}

FRAMELANE_RECORD(OfferTrace)
{
    FRAMELANE_FIELD(hash, hash);
    FRAMELANE_FIELD(size, size);
}

FRAMELANE_RECORD(TracePart)
{
    FRAMELANE_FIELD(bytes, bytes);
}

FRAMELANE_RECORD(ReplayJob)
{
    FRAMELANE_FIELD(frames, frames);
    FRAMELANE_FIELD(calls, calls);
    FRAMELANE_FIELD(stopsAfterFrames, stops_after_frames);
}

FRAMELANE_RECORD(ProfileJob)
{
    FRAMELANE_FIELD(frames, frames);
    FRAMELANE_FIELD(method, method);
    FRAMELANE_FIELD(usesGpuClock, uses_gpu_clock);
    FRAMELANE_FIELD(takesThumbnails, takes_thumbnails);
}

FRAMELANE_RECORD(LoopTarget)
{
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(context, context);
    FRAMELANE_FIELD(calls, calls);
    FRAMELANE_FIELD(resets, resets);
    FRAMELANE_FIELD(skips, skips);
}

FRAMELANE_RECORD(Experiment)
{
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(calls, calls);
    FRAMELANE_FIELD(program, program);
    FRAMELANE_FIELD(edited, edited);
}

FRAMELANE_RECORD(LoopJob)
{
    FRAMELANE_FIELD(target, target);
    FRAMELANE_FIELD(method, method);
    FRAMELANE_FIELD(warmUpTurns, warm_up_turns);
    FRAMELANE_FIELD(turns, turns);
    FRAMELANE_FIELD(stopsWhenSettled, stops_when_settled);
    FRAMELANE_FIELD(picturesEveryTurn, pictures_every_turn);
    FRAMELANE_FIELD(countsStatistics, counts_statistics);
    FRAMELANE_FIELD(experiment, experiment);
    FRAMELANE_FIELD(counters, counters);
}

FRAMELANE_RECORD(RecordJob)
{
    FRAMELANE_FIELD(command, command);
    FRAMELANE_FIELD(folder, folder);
    FRAMELANE_FIELD(api, api);
    FRAMELANE_FIELD(keepsArguments, keeps_arguments);
    FRAMELANE_FIELD(keepsTimings, keeps_timings);
    FRAMELANE_FIELD(backtraces, backtraces);
    FRAMELANE_FIELD(frames, frames);
    FRAMELANE_FIELD(endsProgram, ends_program);
    FRAMELANE_FIELD(usesLentStreams, uses_lent_streams);
    FRAMELANE_FIELD(runBytes, run_bytes);
}

FRAMELANE_RECORD(RecordedProcess)
{
    FRAMELANE_FIELD(index, index);
    FRAMELANE_FIELD(executable, executable);
    FRAMELANE_FIELD(calls, calls);
    FRAMELANE_FIELD(frames, frames);
}

FRAMELANE_RECORD(ProgramOutput)
{
    FRAMELANE_FIELD(text, text);
    FRAMELANE_FIELD(isError, is_error);
}

FRAMELANE_RECORD(RecordingEnded)
{
    FRAMELANE_FIELD(failure, failure);
    FRAMELANE_FIELD(problems, problems);
}

FRAMELANE_RECORD(Done)
{
    FRAMELANE_FIELD(cancelled, cancelled);
}

FRAMELANE_RECORD(Failure)
{
    FRAMELANE_FIELD(text, text);
    FRAMELANE_FIELD(fatal, fatal);
    FRAMELANE_FIELD(isShaderError, is_of_shader);
}

FRAMELANE_RECORD(Progress)
{
    FRAMELANE_FIELD(phase, phase);
    FRAMELANE_FIELD(fraction, fraction);
}

FRAMELANE_RECORD(Notes)
{
    FRAMELANE_FIELD(notes, notes);
}

FRAMELANE_RECORD(Snapshot)
{
    FRAMELANE_FIELD(of, of);
    FRAMELANE_FIELD(number, number);
    FRAMELANE_FIELD(picture, picture);
}

FRAMELANE_RECORD(ProfileStarted)
{
    FRAMELANE_FIELD(device, device);
    FRAMELANE_FIELD(timing, timing);
}

FRAMELANE_RECORD(Mark)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(value, value);
}

FRAMELANE_RECORD(DrawNote)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(work, work);
    FRAMELANE_FIELD(program, program);
    FRAMELANE_FIELD(vertices, vertices);
    FRAMELANE_FIELD(pixels, pixels);
    FRAMELANE_FIELD(opensPass, opens_pass);
    FRAMELANE_FIELD(targetPixels, target_pixels);
}

FRAMELANE_RECORD(NewNames)
{
    FRAMELANE_FIELD(functions, functions);
    FRAMELANE_FIELD(labels, labels);
    FRAMELANE_FIELD(contexts, contexts);
    FRAMELANE_FIELD(programs, programs);
    FRAMELANE_FIELD(backtraces, backtraces);
}

FRAMELANE_RECORD(CallBatch)
{
    FRAMELANE_FIELD(names, names);
    FRAMELANE_FIELD(segments, segments);
    FRAMELANE_FIELD(functions, functions);
    FRAMELANE_FIELD(times, times);
    FRAMELANE_FIELD(draws, draws);
    FRAMELANE_FIELD(marks, marks);
    FRAMELANE_FIELD(waits, waits);
    FRAMELANE_FIELD(gaps, gaps);
}

FRAMELANE_RECORD(ClockPoint)
{
    FRAMELANE_FIELD(before, before);
    FRAMELANE_FIELD(after, after);
    FRAMELANE_FIELD(gpu, gpu);
}

FRAMELANE_RECORD(GpuSample)
{
    FRAMELANE_FIELD(stamp, stamp);
    FRAMELANE_FIELD(elapsed, elapsed);
    FRAMELANE_FIELD(pixels, pixels);
}

FRAMELANE_RECORD(IsolatedSample)
{
    FRAMELANE_FIELD(inCall, in_call);
    FRAMELANE_FIELD(afterCall, after_call);
    FRAMELANE_FIELD(deferred, deferred);
    FRAMELANE_FIELD(slack, slack);
    FRAMELANE_FIELD(unexpected, unexpected);
    FRAMELANE_FIELD(margin, margin);
    FRAMELANE_FIELD(passCost, pass_cost);
    FRAMELANE_FIELD(pixels, pixels);
}

FRAMELANE_RECORD(Submission)
{
    FRAMELANE_FIELD(context, context);
    FRAMELANE_FIELD(drawCount, draw_count);
    FRAMELANE_FIELD(opened, opened);
    FRAMELANE_FIELD(flushed, flushed);
    FRAMELANE_FIELD(completed, completed);
    FRAMELANE_FIELD(disjoint, disjoint);
    FRAMELANE_FIELD(clock, clock);
    FRAMELANE_FIELD(samples, samples);
    FRAMELANE_FIELD(isolated, isolated);
}

FRAMELANE_RECORD(LoopDraw)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(function, function);
    FRAMELANE_FIELD(context, context);
    FRAMELANE_FIELD(program, program);
    FRAMELANE_FIELD(programTitle, program_title);
    FRAMELANE_FIELD(vertices, vertices);
    FRAMELANE_FIELD(pixels, pixels);
    FRAMELANE_FIELD(statistics, statistics);
    FRAMELANE_FIELD(counters, counters);
}

FRAMELANE_RECORD(LoopReady)
{
    FRAMELANE_FIELD(device, device);
    FRAMELANE_FIELD(timing, timing);
    FRAMELANE_FIELD(skippedCalls, skipped_calls);
    FRAMELANE_FIELD(draws, draws);
    FRAMELANE_FIELD(counters, counters);
    FRAMELANE_FIELD(availableCounters, available_counters);
}

FRAMELANE_RECORD(LoopTurn)
{
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(cpu, cpu);
    FRAMELANE_FIELD(draws, draws);
    FRAMELANE_FIELD(margins, margins);
    FRAMELANE_FIELD(pixels, pixels);
    FRAMELANE_FIELD(pictureChange, picture_change);
}

FRAMELANE_RECORD(InspectJob)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(wantsState, wants_state);
    FRAMELANE_FIELD(image, image);
    FRAMELANE_FIELD(wantsAllImages, wants_all_images);
    FRAMELANE_FIELD(level, level);
    FRAMELANE_FIELD(layer, layer);
    FRAMELANE_FIELD(wantsBefore, wants_before);
    FRAMELANE_FIELD(wantsTouched, wants_touched);
    FRAMELANE_FIELD(wantsWireframe, wants_wireframe);
}

FRAMELANE_RECORD(TargetDraws)
{
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(within, within);
}

FRAMELANE_RECORD(OverdrawJob::Cost)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(time, time);
}

FRAMELANE_RECORD(OverdrawJob)
{
    FRAMELANE_FIELD(draws, draws);
    FRAMELANE_FIELD(costs, costs);
}

FRAMELANE_RECORD(PixelJob)
{
    FRAMELANE_FIELD(draws, draws);
    FRAMELANE_FIELD(x, x);
    FRAMELANE_FIELD(y, y);
}

FRAMELANE_RECORD(Image)
{
    FRAMELANE_FIELD(width, width);
    FRAMELANE_FIELD(height, height);
    FRAMELANE_FIELD(channels, channels);
    FRAMELANE_FIELD(type, type);
    FRAMELANE_FIELD(texels, texels);
}

FRAMELANE_RECORD(ImagePart)
{
    FRAMELANE_FIELD(of, of);
    FRAMELANE_FIELD(use, use);
    FRAMELANE_FIELD(level, level);
    FRAMELANE_FIELD(layer, layer);
    FRAMELANE_FIELD(image, image);
    FRAMELANE_FIELD(continues, continues);
    FRAMELANE_FIELD(problem, problem);
}

FRAMELANE_RECORD(StateValue)
{
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(type, type);
    FRAMELANE_FIELD(values, values);
    FRAMELANE_FIELD(enumGroup, enum_group);
    FRAMELANE_FIELD(columns, columns);
    FRAMELANE_FIELD(block, block);
    FRAMELANE_FIELD(initial, initial);
    FRAMELANE_FIELD(previous, previous);
    FRAMELANE_FIELD(setBy, set_by);
}

FRAMELANE_RECORD(Resource)
{
    FRAMELANE_FIELD(use, use);
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(label, label);
    FRAMELANE_FIELD(bytes, bytes);
    FRAMELANE_FIELD(target, target);
    FRAMELANE_FIELD(format, format);
    FRAMELANE_FIELD(width, width);
    FRAMELANE_FIELD(height, height);
    FRAMELANE_FIELD(layers, layers);
    FRAMELANE_FIELD(samples, samples);
    FRAMELANE_FIELD(level, level);
    FRAMELANE_FIELD(layer, layer);
    FRAMELANE_FIELD(lastLevel, last_level);
    FRAMELANE_FIELD(isIdle, is_idle);
    FRAMELANE_FIELD(parameters, parameters);
    FRAMELANE_FIELD(writers, writers);
    FRAMELANE_FIELD(readers, readers);
}

FRAMELANE_RECORD(VertexInput)
{
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(location, location);
    FRAMELANE_FIELD(isArray, is_array);
    FRAMELANE_FIELD(size, size);
    FRAMELANE_FIELD(type, type);
    FRAMELANE_FIELD(isNormalized, is_normalized);
    FRAMELANE_FIELD(stride, stride);
    FRAMELANE_FIELD(offset, offset);
    FRAMELANE_FIELD(divisor, divisor);
    FRAMELANE_FIELD(buffer, buffer);
    FRAMELANE_FIELD(values, values);
}

FRAMELANE_RECORD(Inspection)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(function, function);
    FRAMELANE_FIELD(attachments, attachments);
    FRAMELANE_FIELD(textures, textures);
    FRAMELANE_FIELD(hasState, with_state);
    FRAMELANE_FIELD(previousDraw, previous_draw);
    FRAMELANE_FIELD(state, state);
    FRAMELANE_FIELD(uniforms, uniforms);
    FRAMELANE_FIELD(buffers, buffers);
    FRAMELANE_FIELD(inputs, inputs);
    FRAMELANE_FIELD(indices, indices);
}

FRAMELANE_RECORD(PixelEvent)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(function, function);
    FRAMELANE_FIELD(rejection, rejection);
    FRAMELANE_FIELD(fragments, fragments);
    FRAMELANE_FIELD(colour, colour);
    FRAMELANE_FIELD(depth, depth);
}

FRAMELANE_RECORD(PixelHistory)
{
    FRAMELANE_FIELD(events, events);
}

FRAMELANE_RECORD(DeviceReport)
{
    FRAMELANE_FIELD(index, index);
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(isDefault, is_default);
    FRAMELANE_FIELD(problem, problem);
    FRAMELANE_FIELD(device, device);
    FRAMELANE_FIELD(timing, timing);
    FRAMELANE_FIELD(findings, findings);
    FRAMELANE_FIELD(counters, counters);
    FRAMELANE_FIELD(system, system);
}

FRAMELANE_RECORD(PictureHashes)
{
    FRAMELANE_FIELD(frames, frames);
    FRAMELANE_FIELD(hashes, hashes);
}

FRAMELANE_RECORD(ExplainJob)
{
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(method, method);
}

FRAMELANE_RECORD(Gain)
{
    FRAMELANE_FIELD(change, change);
    FRAMELANE_FIELD(saved, saved);
    FRAMELANE_FIELD(margin, margin);
    FRAMELANE_FIELD(turns, turns);
    FRAMELANE_FIELD(pictureChange, picture_change);
    FRAMELANE_FIELD(picture, picture);
}

FRAMELANE_RECORD(FramePart)
{
    FRAMELANE_FIELD(costliest, costliest);
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(name, name);
    FRAMELANE_FIELD(calls, calls);
    FRAMELANE_FIELD(pixels, pixels);
    FRAMELANE_FIELD(vertices, vertices);
    FRAMELANE_FIELD(gpu, gpu);
    FRAMELANE_FIELD(time, time);
    FRAMELANE_FIELD(shares, shares);
    FRAMELANE_FIELD(limit, limit);
    FRAMELANE_FIELD(gain, gain);
}

FRAMELANE_RECORD(Waste)
{
    FRAMELANE_FIELD(kind, kind);
    FRAMELANE_FIELD(calls, calls);
    FRAMELANE_FIELD(bytes, bytes);
    FRAMELANE_FIELD(subject, subject);
}

FRAMELANE_RECORD(MeasuredWaste)
{
    FRAMELANE_FIELD(waste, waste);
    FRAMELANE_FIELD(gain, gain);
}

FRAMELANE_RECORD(DriverMessage)
{
    FRAMELANE_FIELD(call, call);
    FRAMELANE_FIELD(program, program);
    FRAMELANE_FIELD(text, text);
    FRAMELANE_FIELD(count, count);
}

FRAMELANE_RECORD(Explanation)
{
    FRAMELANE_FIELD(frame, frame);
    FRAMELANE_FIELD(device, device);
    FRAMELANE_FIELD(time, time);
    FRAMELANE_FIELD(parts, parts);
    FRAMELANE_FIELD(waste, waste);
    FRAMELANE_FIELD(messages, messages);
    FRAMELANE_FIELD(isFinal, is_final);
}

/// Expands `X(struct, field)` for each alternative of Message and its field in the Envelope of protocol.proto.
#define FRAMELANE_MESSAGES(X)                                                                                          \
    X(Hello, hello)                                                                                                    \
    X(Failure, failure)                                                                                                \
    X(Configure, configure)                                                                                            \
    X(OfferTrace, offer_trace)                                                                                         \
    X(TracePart, trace_part)                                                                                           \
    X(ReplayJob, replay_job)                                                                                           \
    X(ProfileJob, profile_job)                                                                                         \
    X(LoopJob, loop_job)                                                                                               \
    X(InspectJob, inspect_job)                                                                                         \
    X(DoctorJob, doctor_job)                                                                                           \
    X(Cancel, cancel)                                                                                                  \
    X(Done, done)                                                                                                      \
    X(TraceWanted, trace_wanted)                                                                                       \
    X(Progress, progress)                                                                                              \
    X(Notes, notes)                                                                                                    \
    X(Snapshot, snapshot)                                                                                              \
    X(ProfileStarted, profile_started)                                                                                 \
    X(CallBatch, call_batch)                                                                                           \
    X(Submission, submission)                                                                                          \
    X(MachineConditions, machine_conditions)                                                                           \
    X(LoopReady, loop_ready)                                                                                           \
    X(LoopTurn, loop_turn)                                                                                             \
    X(Inspection, inspection)                                                                                          \
    X(DeviceReport, device_report)                                                                                     \
    X(RecordJob, record_job)                                                                                           \
    X(RecordedProcess, recorded_process)                                                                               \
    X(ProgramOutput, program_output)                                                                                   \
    X(RecordingEnded, recording_ended)                                                                                 \
    X(ExplainJob, explain_job)                                                                                         \
    X(Explanation, explanation)                                                                                        \
    X(OverdrawJob, overdraw_job)                                                                                       \
    X(PixelJob, pixel_job)                                                                                             \
    X(ImagePart, image_part)                                                                                           \
    X(PixelHistory, pixel_history)                                                                                     \
    X(PictureHashes, picture_hashes)                                                                                   \
    X(Heartbeat, heartbeat)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
void encode(const Message& message, std::string& bytes)
{
    google::protobuf::Arena arena;
    auto& envelope = *google::protobuf::Arena::CreateMessage<schema::Envelope>(&arena);
#define FRAMELANE_STORE(Struct, field)                                                                                 \
    if (const auto* content = std::get_if<Struct>(&message))                                                           \
        store(*content, *envelope.mutable_##field());
    FRAMELANE_MESSAGES(FRAMELANE_STORE)
    envelope.AppendToString(&bytes);
}

Message decode(std::string_view bytes)
{
    google::protobuf::Arena arena;
    auto& envelope = *google::protobuf::Arena::CreateMessage<schema::Envelope>(&arena);
    if (!envelope.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
        throw Error("it cannot be parsed");
    if (envelope.content_case() == schema::Envelope::CONTENT_NOT_SET)
        throw Error("its type is unknown");
    Message message;
#define FRAMELANE_LOAD(Struct, field)                                                                                  \
    if (envelope.has_##field())                                                                                        \
        load(message.emplace<Struct>(), envelope.field());
    FRAMELANE_MESSAGES(FRAMELANE_LOAD)
    return message;
}
// NOLINTEND(bugprone-macro-parentheses)

} // namespace framelane
