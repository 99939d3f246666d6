#pragma once

#include "model/curve/curve.h"
#include "tests/support/workspace.h"

#include <QStringList>

namespace batten::test {

inline constexpr const char* godot3 = "godot3-server";

/// One of the runtime readers, behind its driver in drivers/. Every driver obeys commands.txt, in which each line is
/// a word and its arguments with tabs between, and answers each with a line that starts with "> ":
///
///     load FILE                  spline count, up axis, left-handed, units per metre; or "error" and the message
///     find NAME-IN-HEX           id, closed, length, sample count, name in hex; or "none"
///     distance SPLINE D WRAP     a frame: position, tangent, up, right, scale, roll, key, distance, alpha, gap
///     alpha SPLINE A WRAP        the same
///     nearest SPLINE X Y Z       the same
///     channel SPLINE D HEX-NAME  its value, or -1
///     between SPLINE FROM TO     the names of the markers met
///     places SPLINE              JSON with all text in hex: [length, channel names..., [name, distance, value]...]
///     junctions 0                for each: name, kind, position, and for each arm spline, distance and reversed
///     route ID D ID D ALONG R    length; position, tangent, up and right ALONG it, rounded by R; and for each leg id,
///                                from, to and its junction's name or "-". Or "none"
///     time SPLINE T WRAP         duration, time, speed, position, look, its up, fov
class ReaderSession {
public:
    struct Answer {
        Frame frame;
        Vec3 right{0};
        double alpha = 0;
        double gap = 0;
    };

    /// `otherSources` is a folder with the readers and drivers of another release, laid out as the project is.
    ReaderSession(const Workspace& work, QString language, QString otherSources = {})
        : work_(work), language_(std::move(language)), otherSources_(std::move(otherSources)) {}

    template <typename... Values>
    void ask(const Values&... values) {
        commands_ += QStringList{QString::fromStdString(fmt::format("{}", values))...}.join('\t') + '\n';
    }

    /// Runs what was asked. Gives everything that the driver printed unless it answered each command.
    QString run();

    /// The answers, in order.
    std::string nextLine() { return answers_.takeFirst().toStdString(); }
    Answer nextFrame();

private:
    QString source(const QString& relative) const;
    Finished start() const;
    Finished startGodot() const;

    const Workspace& work_;
    QString language_;
    QString otherSources_;
    QString commands_;
    QStringList answers_;
};

/// The rows of a test's `language`: only GDScript where another Godot is under test, and a skip if that is absent.
void addReaderLanguages();

std::string inHex(const std::string& text);

/// Compiles C# files of the project into the workspace, with warnings as errors.
Finished compileCSharp(const Workspace& work, QStringList options, const QStringList& sources);

} // namespace batten::test
