using System;
using AOT;

namespace Yomp
{
    /// <summary>What every <c>Draw</c> method draws on. Override the shapes that you want.</summary>
    public abstract unsafe class Draw
    {
        private static readonly yomp_draw Callbacks = new yomp_draw
        {
            structSize = sizeof(yomp_draw),
            line = Context.Export<yomp_draw_line>(OnLine),
            polygon = Context.Export<yomp_draw_polygon>(OnPolygon),
            circle = Context.Export<yomp_draw_circle>(OnCircle),
            text = Context.Export<yomp_draw_text>(OnText),
        };

        /// <summary>An open line through the points.</summary>
        public virtual void Line(ReadOnlySpan<Vec2> points, Rgba color)
        {
        }

        /// <summary>A filled simple polygon, perhaps concave.</summary>
        public virtual void Polygon(ReadOnlySpan<Vec2> points, Rgba color)
        {
        }

        /// <summary>A filled disc.</summary>
        public virtual void Circle(Vec2 center, double radius, Rgba color)
        {
        }

        /// <summary>Text, centred on a point.</summary>
        public virtual void Text(Vec2 center, string text, Rgba color)
        {
        }

        internal yomp_draw ToRaw(Call call)
        {
            yomp_draw raw = Callbacks;
            raw.context = call.ContextFor(this);
            return raw;
        }

        [MonoPInvokeCallback(typeof(yomp_draw_line))]
        private static Status OnLine(void* context, Vec2* points, int count, uint color)
        {
            try { Context.Find<Draw>(context)?.Line(new Span<Vec2>(points, count), new Rgba(color)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_draw_polygon))]
        private static Status OnPolygon(void* context, Vec2* points, int count, uint color)
        {
            try { Context.Find<Draw>(context)?.Polygon(new Span<Vec2>(points, count), new Rgba(color)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_draw_circle))]
        private static Status OnCircle(void* context, Vec2 center, double radius, uint color)
        {
            try { Context.Find<Draw>(context)?.Circle(center, radius, new Rgba(color)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_draw_text))]
        private static Status OnText(void* context, Vec2 center, byte* text, uint color)
        {
            try { Context.Find<Draw>(context)?.Text(center, Utf8.Read(text), new Rgba(color)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }
    }
}
