#pragma once

#include "retrace/jobs/loop_keeper.h"
#include "retrace/record/recording_session.h"

/// One function for each job of the protocol. They run on the engine's main thread, one at a time, and answer through
/// JobScope::send. They throw an Error if they fail, and Cancelled if the client asks.
namespace framelane {

void runJob(const JobScope& scope, const ReplayJob& job);
void runJob(const JobScope& scope, const ProfileJob& job);

/// These leave the replay stopped at their target, so that the next such job need not start from the beginning.
void runJob(LoopKeeper& keeper, const LoopJob& job);
void runJob(LoopKeeper& keeper, const InspectJob& job);
void runJob(LoopKeeper& keeper, const OverdrawJob& job);
void runJob(LoopKeeper& keeper, const PixelJob& job);
void runJob(LoopKeeper& keeper, const ExplainJob& job);

/// Tests each device in turn, so no Display may be open. `chosenDevice` is as in ReplaySettings.
void runDoctorJob(const std::string& chosenDevice, const MessageHandler& send);

/// Tests the devices first, so no Display may be open. A request to stop ends it as usual, without Cancelled.
void runRecordJob(const RecordJob& job, const RecordingSession::Requests& requests, const MessageHandler& send);

} // namespace framelane
