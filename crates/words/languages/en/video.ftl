video-recording = Recording { $done } of { $length }
video-takes-time = This takes as long as the replay, and waits while the tab is hidden.
video-ready = The video is ready: { $length } long.
video-save-again = Save it again
video-done = Done
video-failed = No video was made
