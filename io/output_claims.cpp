#include "io/output_claims.h"

#include "io/files.h"

namespace batten::io {

void OutputClaims::protect(const QString& input) {
    const QString file = fileIdentity(input);
    const std::scoped_lock lock(mutex_);
    inputs_.insert(file);
}

void OutputClaims::claim(const QString& output, const QString& writer) {
    const QString file = fileIdentity(output);
    const std::scoped_lock lock(mutex_);
    if (inputs_.contains(file))
        throw Error(Text::tr("{0} is both an input and an output", output.toStdString()));
    if (const QString first = writers_.value(file, writer); first != writer) {
        throw Error(Text::tr("{0} and {1} would both be written to {2}", first.toStdString(), writer.toStdString(),
                             output.toStdString()));
    }
    writers_[file] = writer;
}

} // namespace batten::io
