#include "app/render/film.h"

#include <QBuffer>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace batten {
namespace {

void writeFrames(const QString& folder, std::size_t count, const FrameSource& draw, const io::OutputFiles::Guard& guard,
                 io::Notes& notes) {
    const auto pathOf = [&](std::size_t index) { return QDir(folder).filePath(cli::frameFileName(index)); };
    io::makeFolder(folder);
    for (std::size_t index = 0; index < count; ++index)
        guard(pathOf(index));
    for (std::size_t index = 0; index < count; ++index)
        writePng(draw(index), pathOf(index));
    if (QFileInfo::exists(pathOf(count)))
        notes.push_back(Text::tr("the frames from {0} on are older, and no part of this shot",
                                 cli::frameFileName(count).toStdString()));
}

QStringList encoderWords(const QSize& size, double framesASecond, const QString& output) {
    QStringList words{"-v", "error", "-f", "rawvideo", "-pixel_format", "rgb0"};
    words << "-video_size" << QString("%1x%2").arg(size.width()).arg(size.height());
    words << "-framerate" << QString::number(framesASecond, 'g', 10) << "-i"
          << "-";
    // What every player takes: even sides, and the colours of high-definition video.
    words += QString("-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709"
                     " -color_primaries bt709 -color_trc bt709 -crf 18")
                 .split(' ');
    return words << output;
}

void encodeVideo(const QString& output, double framesASecond, std::size_t count, const FrameSource& draw) {
    QProcess encoder;
    const auto fail = [&] {
        encoder.waitForFinished();
        const QString said = QString::fromUtf8(encoder.readAllStandardError()).simplified();
        throw Error(Text::tr("ffmpeg failed: {0}", (said.isEmpty() ? encoder.errorString() : said).toStdString()));
    };
    for (std::size_t index = 0; index < count; ++index) {
        const QImage frame = draw(index).convertToFormat(QImage::Format_RGBX8888);
        if (index == 0) {
            encoder.start(cli::videoEncoder(), encoderWords(frame.size(), framesASecond, output));
            if (!encoder.waitForStarted(-1))
                fail();
        }
        encoder.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (encoder.bytesToWrite() > 0) {
            if (!encoder.waitForBytesWritten(-1))
                fail();
        }
    }
    encoder.closeWriteChannel();
    encoder.waitForFinished(-1);
    if (encoder.exitStatus() != QProcess::NormalExit || encoder.exitCode() != 0)
        fail();
}

void writeVideo(const QString& path, double framesASecond, std::size_t count, const FrameSource& draw,
                const io::OutputFiles::Guard& guard) {
    io::OutputFiles files(io::OutputFiles::Mode::Write, guard);
    io::Sink& sink = files.open(path);
    // The encoder goes back over its file, so it gets one of its own, and an older video stays until this is whole.
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw io::FileError(QDir::tempPath(), Text::tr("cannot write in this folder"));
    QFile video(scratch.filePath("video." + QFileInfo(path).suffix().toLower()));
    io::withFile(path, [&] { encodeVideo(video.fileName(), framesASecond, count, draw); });
    if (!video.open(QIODevice::ReadOnly))
        throw io::FileError(path, Text::tr("ffmpeg failed: {0}", video.errorString().toStdString()));
    for (QByteArray piece; !(piece = video.read(1 << 20)).isEmpty();)
        sink.write({piece.constData(), std::size_t(piece.size())});
    files.commit();
}

} // namespace

void writePng(const QImage& picture, const QString& path) {
    QBuffer png;
    if (!picture.save(&png, "png"))
        throw io::FileError(path, Text::tr("there is not enough memory"));
    io::writeFile(path, {png.data().constData(), static_cast<std::size_t>(png.size())});
}

void writeFilm(const cli::RenderRequest& request, std::size_t count, const FrameSource& draw,
               const io::OutputFiles::Guard& guard, io::Notes& notes) {
    if (cli::namesVideo(request.output))
        writeVideo(request.output, request.framesASecond.value(), count, draw, guard);
    else
        writeFrames(request.output, count, draw, guard, notes);
}

} // namespace batten
